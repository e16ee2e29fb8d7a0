"""Playing and keeping up by e-mail. The `mail` package carries the messages."""
