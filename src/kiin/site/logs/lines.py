"""A record as text, with no secret in it and nothing that could pass for another record."""

import logging

from kiin.files.blotting import without_secrets

_LONGEST_LINE = 2000


class Lines(logging.Formatter):
    """Only a record's first line starts at the margin. Those of its traceback are indented."""

    def format(self, record: logging.LogRecord) -> str:
        head = f"{self.formatTime(record, '%Y-%m-%dT%H:%M:%S%z')} {record.levelname} [{record.process}]"
        lines = [f"{head} {_printable(without_secrets(record.getMessage()).strip())}"]
        if left_out := getattr(record, "left_out", 0):
            lines[0] += f" (and {left_out} more like it since the last)"
        if record.exc_info:
            traceback = without_secrets(self.formatException(record.exc_info))
            lines += [f"  | {_printable(line)}" for line in traceback.split("\n")]
        return "\n".join(lines)


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:_LONGEST_LINE])
