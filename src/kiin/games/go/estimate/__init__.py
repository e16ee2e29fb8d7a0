"""Working out which stones are dead at the end of a game."""
