"""A process that reads one pickled position from the server, and prints its dead stones."""

import pickle
import sys

from kiin.games.protocol import Countable

if __name__ == "__main__":
    position: Countable = pickle.load(sys.stdin.buffer)
    print(*position.likely_dead())
