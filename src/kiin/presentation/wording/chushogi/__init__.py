"""Chu shogi in words. It has a catalogue of its own."""
