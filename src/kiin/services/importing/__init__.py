"""Bringing sheets into the club: every kind is previewed first, and then added whole or not at all."""
