"""The words that tell like pieces apart when more than one can reach a square: 上, 引, 寄, 右, 左 and 直."""

from kiin.games.protocol import BLACK, Side

# These two can come from one side by different paths, so they are placed against each other.
_PLACED_BY_RIVAL = ("+R", "+B")


def direction_words(side: Side, kind: str, origin: str, target: str, rivals: list[str]) -> str:
    """The fewest words that single out `origin`. `rivals` are the other like pieces that reach the target."""
    if not rivals:
        return ""
    motion = _motion(side, origin, target)
    if all(_motion(side, rival, target) != motion for rival in rivals):
        return motion
    if kind in _PLACED_BY_RIVAL:
        return "右" if _rightward(side, origin, rivals[0]) > 0 else "左"
    offset = _rightward(side, origin, target)
    if offset == 0:
        return "直"
    place = "右" if offset > 0 else "左"
    shares_place = any(_rightward(side, rival, target) * offset > 0 for rival in rivals)
    return place + motion if shares_place else place


def fitting_origins(side: Side, origins: list[str], target: str, place: str, motion: str) -> list[str]:
    """Those that the words can describe. A needless word is allowed, and a wrong one fits nothing."""
    fitting = [origin for origin in origins if motion in ("", _motion(side, origin, target))]
    if not place:
        return fitting
    if place == "直":
        return [each for each in fitting if each[:-1] == target[:-1] and _motion(side, each, target) == "上"]
    sign = 1 if place == "右" else -1
    return [
        origin
        for origin in fitting
        if all(sign * _rightward(side, origin, other) >= 0 for other in fitting)
        and any(sign * _rightward(side, origin, other) > 0 for other in (target, *origins))
    ]


def _motion(side: Side, origin: str, target: str) -> str:
    if origin[-1] == target[-1]:
        return "寄"
    return "上" if (target[-1] < origin[-1]) == (side == BLACK) else "引"


def _rightward(side: Side, square: str, other: str) -> int:
    """How many files to the right of the other square this one is, as the side sees them."""
    files = int(other[:-1]) - int(square[:-1])
    return files if side == BLACK else -files
