"""Chu shogi records. They have shogi's structure, with their own moves and board."""
