"""The files in a zip, within limits that are checked before any is unpacked."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from kiin.files.record_file import MAX_MEGABYTES, is_zip
from kiin.files.record_folder import is_clutter
from kiin.files.text import JAPANESE, UNSTORABLE, encoding_of
from kiin.records.protocol import Fault, Unreadable

MAX_ZIP_MEGABYTES = 32
MAX_MEMBERS = 10_000
# Records shrink to about a third, and analysed ones to a twentieth.
MAX_RATIO = 100

_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
# The others cannot be stopped at the size that the zip states.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


def count_files(data: bytes) -> int:
    """About how many a zip holds, without opening it."""
    return data.count(_ENTRY)


def unpack(data: bytes) -> Iterator[tuple[str, bytes | Fault]]:
    """Each file's path and contents. A path is only a label. Raises Unreadable, before the first."""
    # Counted in the bytes, as opening the zip already takes memory for each.
    if count_files(data) > MAX_MEMBERS:
        raise Unreadable("zip_too_many", most=MAX_MEMBERS)
    if len(data) > MAX_ZIP_MEGABYTES << 20:
        raise Unreadable("zip_too_large", most=MAX_ZIP_MEGABYTES, ratio=MAX_RATIO)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE:
        raise Unreadable("zip_damaged") from None
    with archive:
        members = [(name, member) for name, member in _named(archive.infolist()) if not _is_clutter(name)]
        size = sum(member.file_size for _, member in members)
        if size > min(MAX_ZIP_MEGABYTES << 20, max(1 << 20, len(data) * MAX_RATIO)):
            raise Unreadable("zip_too_large", most=MAX_ZIP_MEGABYTES, ratio=MAX_RATIO)
        if not members:
            raise Unreadable("empty_file")
        for name, member in members:
            yield name, _contents(archive, member)


def _named(members: list[zipfile.ZipInfo]) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    """Windows writes names in Shift_JIS and macOS in UTF-8, and neither says so."""
    unmarked = {
        each: each.orig_filename.encode("cp437") for each in members if not each.flag_bits & _UTF8_NAME
    }
    encoding = encoding_of(b"\n".join(unmarked.values()), (JAPANESE[0], "utf-8"))
    for member in members:
        name = unmarked[member].decode(encoding, "replace") if member in unmarked else member.orig_filename
        yield UNSTORABLE.sub(" ", name).replace("\\", "/"), member


def _is_clutter(name: str) -> bool:
    *folders, file = name.split("/")
    return not file or is_clutter(file) or any(is_clutter(each.lstrip(".")) for each in folders)


def _contents(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | Fault:
    if member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS:
        return Fault("zip_locked")
    if member.file_size > MAX_MEGABYTES << 20:
        return Fault("file_too_large", None, {"most": MAX_MEGABYTES})
    try:
        with archive.open(member) as file:
            data = file.read(member.file_size + 1)
    except _DAMAGE:
        return Fault("zip_damaged")
    return Fault("zip_in_zip") if is_zip(data) else data
