"""The limits on pages and forms."""
