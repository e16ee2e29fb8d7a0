"""The library of records: uploads, searches, and what players and officers add."""
