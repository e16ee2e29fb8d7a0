"""The Ishioto (石音) online Go club's game and rating rules."""
