"""Sheets and record files: the work of the commands that need no server."""
