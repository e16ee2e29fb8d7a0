"""Game record formats, from text to games and back."""
