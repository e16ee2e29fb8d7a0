"""A club's own rules: the dated editions of its books, and what it has turned on."""
