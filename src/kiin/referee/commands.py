"""What may be asked of the referee."""

from collections.abc import Callable

from msgspec import Struct

from kiin.games.protocol import Side
from kiin.referee.state import Outcome
from kiin.rulings import Ruling


class PlayerCommand(Struct, frozen=True):
    side: Side


class Move(PlayerCommand, frozen=True):
    """`ply` is the number of moves already played, so that a repeated or late move is harmless.

    `note` is an officer's part, where the move was entered for the player.
    """

    move: str
    ply: int
    note: Ruling | None = None


class Declare(PlayerCommand, frozen=True):
    """Claim the win from the position, as shogi's entering king may."""


class Resign(PlayerCommand, frozen=True):
    pass


class Offer(PlayerCommand, frozen=True):
    """Offer to end the game with no winner, or agree to the opponent's offer."""


class Decline(PlayerCommand, frozen=True):
    """Turn down the opponent's offer, or take back one's own."""


class Claim(PlayerCommand, frozen=True):
    """Claim the win over an absent opponent."""


class Accept(PlayerCommand, frozen=True):
    dead: tuple[str, ...]


class Resume(PlayerCommand, frozen=True):
    pass


class Refer(PlayerCommand, frozen=True):
    """Hand a disputed count to an officer."""


class Mark(Struct, frozen=True):
    """Replace the whole set of dead stones. `side` is None for an officer."""

    side: Side | None
    dead: tuple[str, ...]


class MarkGroup(Struct, frozen=True):
    side: Side | None
    point: str
    is_dead: bool


class Propose(Struct, frozen=True):
    """The server's estimate of the dead stones after `ply` moves. It does nothing if it comes too late."""

    dead: tuple[str, ...]
    ply: int


class Settle(Struct, frozen=True):
    """An officer's decision on a referred count. `dead` is None for no result."""

    officer: str
    dead: tuple[str, ...] | None
    reason: str


class Rule(Struct, frozen=True):
    """End the game on an officer's word, such as a forfeit or a result that came by post."""

    outcome: Outcome


class Overrule(Struct, frozen=True):
    """Replace a finished game's result, or with None, let the game go on."""

    outcome: Outcome | None


class Extend(Struct, frozen=True):
    """Put back the game's last moment. A game that was cut off goes on."""

    ends_at: int


class Say(Struct, frozen=True):
    author: str
    text: str
    side: Side | None = None


class Connect(Struct, frozen=True):
    side: Side


class Disconnect(Struct, frozen=True):
    """The player's last connection has closed. If it died silently, `since` is when it was last heard."""

    side: Side
    since: int | None = None


class Interrupt(Struct, frozen=True):
    """The server is back after an outage that began at `stopped_at`. Those `present` kept their sockets."""

    stopped_at: int
    present: tuple[Side, ...] = ()


class Expire(Struct, frozen=True):
    """End the game if a deadline has passed."""


Play = Move | Resign | Offer | Decline | Claim | Declare
Counting = Mark | MarkGroup | Accept | Resume | Refer | Settle
Observation = Connect | Disconnect | Interrupt | Expire
Command = Play | Counting | Observation | Propose | Say | Rule | Overrule | Extend

# The commands that need nothing but a side, by the names that programs use.
BARE_COMMANDS: dict[str, Callable[[Side], Command]] = {
    "resign": Resign,
    "offer_no_result": Offer,
    "decline_no_result": Decline,
    "claim": Claim,
    "declare": Declare,
    "resume": Resume,
    "refer": Refer,
}
