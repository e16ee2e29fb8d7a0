"""Who has a page or a socket open."""

from collections import Counter

_connections: Counter[int] = Counter()


def arrive(member_id: int) -> bool:
    """Answers whether the member was offline."""
    _connections[member_id] += 1
    return _connections[member_id] == 1


def leave(member_id: int) -> bool:
    """Answers whether the member is now offline."""
    _connections[member_id] -= 1
    if _connections[member_id] > 0:
        return False
    del _connections[member_id]
    return True


def online() -> set[int]:
    return set(_connections)
