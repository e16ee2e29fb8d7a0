"""Chu shogi: twelve ranks, no drops, and the lion."""
