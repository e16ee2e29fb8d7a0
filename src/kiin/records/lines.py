"""Line numbers, worked out only as far as a reader asks for them."""

import re
from bisect import bisect_right

_LINE_END = re.compile(r"\r\n?|\n")


class Lines:
    def __init__(self, text: str) -> None:
        self._ends = _LINE_END.finditer(text)
        self._starts = [0]

    def at(self, offset: int) -> int:
        """The number, from 1, of the line that holds this character."""
        starts = self._starts
        while starts[-1] <= offset and (end := next(self._ends, None)):
            starts.append(end.end())
        return bisect_right(starts, offset)
