"""The record files in a folder."""

import os
from collections.abc import Iterator

from kiin.catalogue.formats import is_record_name

_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")


def is_clutter(name: str) -> bool:
    """What a system leaves among people's files, such as macOS's `._game.sgf`."""
    return name.startswith(".") or name.lower() in _CLUTTER


def records_under(folder: str) -> Iterator[str]:
    """By name, a folder's files before its folders. One that cannot be listed is given, to be reported."""
    try:
        with os.scandir(folder) as listing:
            entries = sorted((each.is_dir(follow_symlinks=False), each.name) for each in listing)
    except OSError:
        yield folder
        return
    for is_folder, name in entries:
        path = os.path.join(folder, name)  # noqa: PTH118 - a Path would respell what was typed
        if is_clutter(name):
            continue
        if is_folder:
            yield from records_under(path)
        elif is_record_name(name):
            yield path
