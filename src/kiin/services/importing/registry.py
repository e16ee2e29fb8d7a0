"""The kinds of sheet, in the order in which a club that moves in imports them."""

from kiin.services.importing import chushogi, go_results, league, members
from kiin.services.importing.kind import SheetKind

_ALL: tuple[SheetKind, ...] = (
    members.KIND,
    go_results.KIND,
    *chushogi.KINDS,
    *league.KINDS,
)

KINDS = {kind.name: kind for kind in _ALL}
