"""One line of a preview: what an import, a correction or an edition would do to one member."""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from kiin.presentation.language import Language, translate
from kiin.presentation.wording import sentence
from kiin.presentation.wording.terms import DOMAIN, rank_name
from kiin.rulings import Ruling

Value = Ruling | str | int | float | None

_RANK = re.compile(r"[初二三四五六七八九]段|\d+級(?:以下)?")


class Change(NamedTuple):
    """`what` is a phrase from `presentation.wording`, or a Ruling. A value of None is shown as a dash."""

    name: str
    what: str | Ruling
    before: Value
    after: Value


def fingerprint(changes: Iterable[Change]) -> str:
    """A form sends it back, so that only what was shown is carried out."""
    return sha256(repr(list(changes)).encode()).hexdigest()


def worded(change: Change, language: Language) -> tuple[str, str, str, str]:
    what = change.what
    label = sentence(what, language) if isinstance(what, Ruling) else translate(DOMAIN, language, what)
    return change.name, label, _value(change.before, language), _value(change.after, language)


def _value(value: Value, language: Language) -> str:
    if isinstance(value, Ruling):
        return sentence(value, language)
    if value is None or value == "":
        return "—"
    return rank_name(str(value), language) if _RANK.fullmatch(str(value)) else str(value)
