"""The referee: pure functions from commands and the time to events, and from events to states."""
