"""Shogi: positions, legal play and the facts that a rule set ends a game on."""
