from kiin.storage.models.club import Club, OfficerAct
from kiin.storage.models.games import Challenge, Game, LogEntry
from kiin.storage.models.members import ApiToken, Member, OneTimeLink, Role, RoleGrant
from kiin.storage.models.notices import Notice
from kiin.storage.models.ratings import RatingChange, Result, Standing

__all__ = [
    "ApiToken",
    "Challenge",
    "Club",
    "Game",
    "LogEntry",
    "Member",
    "Notice",
    "OfficerAct",
    "OneTimeLink",
    "RatingChange",
    "Result",
    "Role",
    "RoleGrant",
    "Standing",
]
