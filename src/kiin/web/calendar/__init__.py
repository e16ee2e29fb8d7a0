"""A member's deadlines as a feed for their calendar program."""
