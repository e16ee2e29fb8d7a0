"""Run by `services.errands`: a club and a job come in on standard input, and the answer goes out."""

import pickle
import sys

from django.db import OperationalError

from kiin.files.sheets.faults import SheetError
from kiin.rulings import Refused
from kiin.site.club import open_club


def main() -> None:
    folder, overrides = pickle.load(sys.stdin.buffer)
    with open_club(folder, **overrides):
        try:
            # The job names models, which can be imported only now.
            answer = pickle.load(sys.stdin.buffer)()
        except (Refused, SheetError, OperationalError) as error:
            answer = error
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    main()
