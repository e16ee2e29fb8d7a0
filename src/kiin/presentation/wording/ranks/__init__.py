"""Chu shogi ranks in words."""
