"""The kinds of sheet, in the order in which a club that moves in imports them."""

from kiin.services.importing.kind import SheetKind

_ALL: tuple[SheetKind, ...] = (
)

KINDS = {kind.name: kind for kind in _ALL}
