"""Suspending a member, removing a message, and blocking."""
