"""Correcting and importing chu shogi ranks and the league's results."""
