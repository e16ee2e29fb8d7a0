"""The postal league: the use cases of its players and its secretary."""
