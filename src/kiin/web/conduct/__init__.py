"""Suspensions, reported messages and blocks."""
