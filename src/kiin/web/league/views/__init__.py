"""Each view reads through, or calls, one of `services.league`."""
