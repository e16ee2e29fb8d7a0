"""Shogi's notations and record formats: KIF, KI2, CSA and USI, through one model."""
