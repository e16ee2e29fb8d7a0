"""The server's limits. Each has its row in docs/limits.md, which says what is counted and for whom."""

from typing import NamedTuple

MINUTE, HOUR, DAY = 60, 3600, 86_400
KIB, MIB = 1 << 10, 1 << 20


class Rate(NamedTuple):
    """`name` is part of the key under which the database keeps its counts."""

    name: str
    most: int
    seconds: int


# Counted in the database. Those for an address leave room for a meeting of 200 members behind it.
PASSWORD_FORMS = Rate("password_forms", 3000, HOUR)
WRONG_PASSWORDS = Rate("wrong_passwords", 10, 15 * MINUTE)
WRONG_PASSWORDS_BY_ADDRESS = Rate("wrong_passwords_by_address", 1000, HOUR)
WRONG_PASSWORDS_FOR_A_NAME = Rate("wrong_passwords_for_a_name", 100, HOUR)
ACCOUNT_CHANGES = Rate("account_changes", 20, HOUR)
SIGN_UPS = Rate("sign_ups", 1000, DAY)
CLAIMS = Rate("claims", 1000, DAY)
RESETS = Rate("resets", 600, HOUR)
LINKS = Rate("links", 2000, HOUR)
NEW_TOKENS = Rate("new_tokens", 20, HOUR)
NEW_CALENDARS = Rate("new_calendars", 20, HOUR)
CALENDAR_READINGS = Rate("calendar_readings", 120, HOUR)
CHALLENGES = Rate("challenges", 300, HOUR)
CHAT = Rate("chat", 60, MINUTE)
MARKS_AND_OFFERS = Rate("marks_and_offers", 300, HOUR)
HANDSHAKES = Rate("handshakes", 1000, 10 * MINUTE)
HANDSHAKES_TO_A_GAME = Rate("handshakes_to_a_game", 100, 10 * MINUTE)
UPLOAD_PIECES = Rate("upload_pieces", 2000, HOUR)
UPLOADS = Rate("uploads", 500, HOUR)
PRINTS = Rate("prints", 200, 10 * MINUTE)
EXPORTS = Rate("exports", 100, 10 * MINUTE)
ARCHIVES = Rate("archives", 10, HOUR)
SEARCHES = Rate("searches", 300, 10 * MINUTE)

# What a member holds at one time.
TOKENS = 50
OPEN_CHALLENGES = 100
UNFINISHED_GAMES = 500
LIBRARY_BYTES_FOR_A_MEMBER = 200 * MIB
LIBRARY_BYTES = 2048 * MIB
WAITING_UPLOAD_BYTES = 512 * MIB

# Counted in the memory of each process.
REFUSED_REQUESTS = Rate("refused_requests", 6000, 2 * MINUTE)
IDLE_FRAMES = Rate("idle_frames", 300, 30)
CONTROL_FRAMES = Rate("control_frames", 1000, 30)
CONNECTIONS_BY_ADDRESS = 2000
REQUESTS_BY_ADDRESS = 2000
SOCKETS_BY_ADDRESS = 4000
SOCKETS_FOR_A_MEMBER = 200
HELD_BYTES_BY_ADDRESS = 80 * MIB
HELD_BYTES = 240 * MIB
THREADS_BY_ADDRESS = 4
SLOW_THREADS_BY_ADDRESS = 2
SLOW_THREADS = 2
UPLOADS_AT_ONCE = 2

# One request, or one socket.
HEAD_BYTES = 32 * KIB
HEAD_SECONDS = 15
PIPELINED_REQUESTS = 16
BODY_BYTES = 64 * KIB
FILE_BYTES = MIB
BODY_SECONDS = 30
SHEET_SECONDS = 5 * MINUTE
STALLED_SECONDS = 30
UNREAD_MESSAGES = 1000
UNSENT_MESSAGES = 2000
UNSENT_BYTES = 4 * MIB
