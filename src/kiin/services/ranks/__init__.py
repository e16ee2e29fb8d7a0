"""Chu shogi events and ranks."""
