"""Go as people write it."""
