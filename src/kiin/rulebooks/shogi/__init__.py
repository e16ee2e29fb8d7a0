"""The usual rules of shogi, for games outside the postal league."""
