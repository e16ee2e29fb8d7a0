"""Kiin: a server on which a club plays and runs itself by its own rulebook."""
