"""Imports, and corrections of Go results."""
