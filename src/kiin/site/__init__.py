"""Settings, URLs and the assembled server."""
