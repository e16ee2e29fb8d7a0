"""Words for editions: their settings, and what is said of adopting one."""
