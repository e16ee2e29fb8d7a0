"""A member's dates, for their own calendar program."""
