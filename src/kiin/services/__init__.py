"""Use cases. Every edge calls these."""
