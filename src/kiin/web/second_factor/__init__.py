"""Two-step sign-in: setting it up, and being asked for a code."""
