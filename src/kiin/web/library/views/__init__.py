"""Each view reads through, or calls, one of `services.library`."""
