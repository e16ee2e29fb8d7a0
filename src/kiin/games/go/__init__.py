"""Go: the board, legal play, handicap stones and counting."""
