"""The pages of chu shogi events and ranks."""
