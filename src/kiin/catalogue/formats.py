"""From a file's name to its format."""

from kiin.records.protocol import RecordFormat
from kiin.records.sgf.reader import SGF

_FORMATS = {"sgf": SGF}


def record_format(file_name: str) -> RecordFormat:
    """By the name's suffix. One that says nothing, such as a mail attachment's `.txt`, is tried as SGF."""
    return _FORMATS.get(file_name.rpartition(".")[2].lower(), SGF)
