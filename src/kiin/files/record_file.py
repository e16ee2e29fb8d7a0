"""The games in a record file, each replayed or refused."""

import codecs
import os
from collections.abc import Iterator

from msgspec.structs import replace

from kiin.catalogue.formats import record_encodings, record_format
from kiin.files.record_folder import records_under
from kiin.files.text import UNSTORABLE, encoding_of
from kiin.records.lines import Lines
from kiin.records.protocol import Encodings, Fault, Replay, Unreadable

MAX_MEGABYTES = 16
_MAX_BYTES = MAX_MEGABYTES << 20
_USUAL_BYTES = 1 << 16


def read_record_file(
    name: str, encoding: str | None = None, rules: str | None = None
) -> Iterator[Replay | Fault]:
    """At least one item and no exception, whatever the file holds. `encoding` overrides detection.

    `rules` names the rule set, where a game's rule sets differ on which moves are legal.
    """
    try:
        data = _read_bytes(name)
    except Unreadable as error:
        return iter([error.fault])
    return read_record_data(name, data, encoding, rules)


def read_record_data(
    name: str, data: bytes, encoding: str | None = None, rules: str | None = None
) -> Iterator[Replay | Fault]:
    """The same for an upload, whose name hints at its format. It is decoded at once, and read lazily."""
    try:
        text, found, doubt = _text_of(name, data, encoding)
    except Unreadable as error:
        return iter([error.fault])
    # Old systems pad files with NUL, which a database's text cannot hold. Only an odd encoding, which
    # has to be given, makes anything else of that kind.
    text = UNSTORABLE.sub(" ", text) if encoding else text.replace("\0", " ")
    return _games(name, text, found, doubt, rules)


def _games(
    name: str, text: str, encoding: str, doubt: Fault | None, rules: str | None
) -> Iterator[Replay | Fault]:
    kind = record_format(name, text, rules)
    if kind is None:
        yield Fault("not_a_record" if text.strip() else "empty_file", 1)
        return
    for game in kind.read(kind.mend(text, encoding) if kind.mend else text):
        if doubt and isinstance(game, Replay) and (doubt.line or not f"{game.black}{game.white}".isascii()):
            game = replace(game, notes=(*game.notes, doubt))
        yield game


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def _text_of(name: str, data: bytes, given: str | None) -> tuple[str, str, Fault | None]:
    """The text, its encoding, and a note if it is damaged or a guess. Only a given encoding must fit."""
    if is_zip(data):
        raise Unreadable("is_a_zip")
    if len(data) > _MAX_BYTES:
        raise Unreadable("file_too_large", most=MAX_MEGABYTES)
    offered = Encodings((), declared=True) if given else record_encodings(name, data)
    encoding = _as_windows_writes(
        given or encoding_of(data, offered.candidates, offered.otherwise, offered.enough)
    )
    try:
        text = _decoded(data, encoding)
    except Unreadable as error:
        if given:
            raise
        return data.decode(encoding, "replace"), encoding, Fault("text_damaged", error.fault.line)
    guessed = not (offered.declared or text.isascii() or encoding.lower().startswith("utf"))
    return text, encoding, Fault("encoding_guessed", None, {"encoding": encoding}) if guessed else None


def _read_bytes(name: str) -> bytes:
    try:
        with open(name, "rb") as file:  # noqa: PTH123 - making a Path takes longer than this
            # Asking for the most at once would reserve that much memory for every small file.
            data = file.read(_USUAL_BYTES)
            return data + file.read(_MAX_BYTES) if len(data) == _USUAL_BYTES else data
    except FileNotFoundError:
        raise Unreadable("no_such_file") from None
    except OSError as error:
        # Windows refuses to open a folder as it would a locked file.
        if os.path.isdir(name) and (first := next(records_under(name), None)) != name:  # noqa: PTH112
            raise Unreadable("is_a_folder" if first else "no_records_in_folder") from None
        raise Unreadable("cannot_open", reason=error.strerror) from None


def _as_windows_writes(encoding: str) -> str:
    """What people call Shift_JIS has 髙 and ①. The standards have nothing there, or other characters."""
    return "cp932" if codecs.lookup(encoding).name in ("shift_jis", "shift_jis_2004") else encoding


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        raise Unreadable("not_text", Lines(before).at(len(before)), encoding=encoding) from None
    except UnicodeError:
        raise Unreadable("not_text", 1, encoding=encoding) from None
