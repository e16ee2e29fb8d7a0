"""An edition as a flat list of settings, read from the types of its fields.

A field is a setting if it is a bool or a Literal, or is annotated with one of the kinds here.
Tables are walked cell by cell.
"""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

E = TypeVar("E", bound=Struct)


class Whole(Struct, frozen=True):
    """The bounds are in what people type. The edition holds that times `unit`."""

    least: int
    most: int
    unit: int = 1
    may_be_blank: bool = False

    def allows(self, value: Any) -> bool:
        return self.may_be_blank if value is None else self.least <= value / self.unit <= self.most


class Halves(Struct, frozen=True):
    most: int

    def allows(self, value: Any) -> bool:
        return bool(0 <= value <= self.most and value * 2 % 1 == 0)


class Wholes(Struct, frozen=True):
    """One or more different numbers."""

    least: int
    most: int

    def allows(self, value: Any) -> bool:
        return 0 < len(value) == len(set(value)) and all(self.least <= each <= self.most for each in value)


class OneOf(Struct, frozen=True):
    choices: tuple[str | bool | None, ...]

    def allows(self, value: Any) -> bool:
        return value in self.choices


class DayOfYear(Struct, frozen=True):
    """A month and a day that every year has."""

    def allows(self, value: Any) -> bool:
        try:
            date(2001, *value)
        except ValueError:
            return False
        return True


Kind = Whole | Halves | Wholes | OneOf | DayOfYear


class Setting(NamedTuple):
    """`path` leads to the value. `names` is the same, but a row that has a name goes by it."""

    path: tuple[str | int, ...]
    names: tuple[str | int, ...]
    kind: Kind
    value: Any

    @property
    def key(self) -> str:
        return "-".join(map(str, self.names))

    @property
    def field(self) -> str:
        return str(self.path[0])


def settings_of(edition: Struct) -> list[Setting]:
    return list(_walk(type(edition), edition, (), ()))


def amended(edition: E, values: Mapping[str, Any]) -> E:
    """`values` go by each setting's key."""
    data = msgspec.json.decode(msgspec.json.encode(edition))
    by_key = {setting.key: setting for setting in settings_of(edition)}
    for key, value in values.items():
        *way, last = by_key[key].path
        holder = data
        for step in way:
            holder = holder[step]
        holder[last] = value
    return msgspec.convert(data, type(edition))


def differences(old: E, new: E) -> list[tuple[Setting, Setting]]:
    pairs = zip(settings_of(old), settings_of(new), strict=True)
    return [(before, after) for before, after in pairs if before.value != after.value]


def _walk(
    hint: Any, value: Any, path: tuple[str | int, ...], names: tuple[str | int, ...]
) -> Iterator[Setting]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated and isinstance(kinds := arguments[1], dict):
        for name, kind in kinds.items():
            yield Setting((*path, name), (*names, name), kind, getattr(value, name))
    elif origin is Annotated:
        yield Setting(path, names, arguments[1], value)
    elif origin is Literal or hint is bool:
        yield Setting(path, names, OneOf(arguments or (True, False)), value)
    elif isinstance(value, Struct):
        hints = get_type_hints(hint, include_extras=True)
        for name in value.__struct_fields__:
            yield from _walk(hints[name], getattr(value, name), (*path, name), (*names, name))
    elif origin is dict:
        for key, each in value.items():
            yield from _walk(arguments[1], each, (*path, key), (*names, key))
    elif origin is tuple and arguments[0] is str:
        yield from _walk(arguments[1], value[1], (*path, 1), (*names[:-1], value[0]))
    elif origin is tuple:
        for index, each in enumerate(value):
            yield from _walk(arguments[0], each, (*path, index), (*names, index))
