"""Claiming an account, merging two, a member's data, and leaving."""
