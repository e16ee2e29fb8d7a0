"""Who tries each door. All are made up. A rule joins these sets with `|`."""

STRANGER = frozenset({"stranger"})
# The product gives an applicant no cookie and no token. This one has both, as has one who has since left.
APPLICANT = frozenset({"applicant"})
FORMER = frozenset({"former"})
# Plays in nothing, and holds no role.
MEMBER = frozenset({"member"})
# The game, the entry, the result or the upload in a rule is the player's, and any rival is the opponent.
PLAYER = frozenset({"player"})
OPPONENT = frozenset({"opponent"})
# A high chu shogi rank brings the power to certify, with no role.
SENIOR = frozenset({"senior"})
ADMINISTRATOR = frozenset({"administrator"})
GO_OFFICER = frozenset({"go_officer"})
SECRETARY = frozenset({"secretary"})
DIRECTOR = frozenset({"director"})
COMMITTEE = frozenset({"committee"})
MODERATOR = frozenset({"moderator"})

NOBODY = frozenset()
PLAYERS = PLAYER | OPPONENT
OFFICERS = ADMINISTRATOR | GO_OFFICER | SECRETARY | DIRECTOR | COMMITTEE | MODERATOR
MEMBERS = MEMBER | PLAYERS | SENIOR | OFFICERS
OUTSIDERS = STRANGER | APPLICANT | FORMER
ANYONE = OUTSIDERS | MEMBERS


def in_order(personas):
    """The least privileged first."""
    ranks = (STRANGER, MEMBER, PLAYER, OPPONENT, ANYONE - OFFICERS, OFFICERS)
    return sorted(personas, key=lambda name: ([name in each for each in ranks].index(True), name))
