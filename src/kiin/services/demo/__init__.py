"""A throwaway club of made-up members. `club.fill` makes it."""

PASSWORD = "kiin-demo"
GUESTS = ("demo-matsu", "demo-take")
