"""Django models, the game log and the writer."""
