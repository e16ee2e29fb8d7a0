"""The pages on which a club sets its own rules."""
