from kiin.storage.models.club import Club, OfficerAct
from kiin.storage.models.games import Challenge, Conditional, Game, LogEntry
from kiin.storage.models.league import Admission, Entrance, Fixture, Honour, Term
from kiin.storage.models.league_office import (
    Decision,
    LedgerKind,
    LedgerLine,
    OutsideKind,
    OutsideRecord,
    Request,
    RequestKind,
)
from kiin.storage.models.members import ApiToken, Member, OneTimeLink, Role, RoleGrant
from kiin.storage.models.notices import Notice
from kiin.storage.models.ratings import RatingChange, Result, Standing

__all__ = [
    "Admission",
    "ApiToken",
    "Challenge",
    "Club",
    "Conditional",
    "Decision",
    "Entrance",
    "Fixture",
    "Game",
    "Honour",
    "LedgerKind",
    "LedgerLine",
    "LogEntry",
    "Member",
    "Notice",
    "OfficerAct",
    "OneTimeLink",
    "OutsideKind",
    "OutsideRecord",
    "RatingChange",
    "Request",
    "RequestKind",
    "Result",
    "Role",
    "RoleGrant",
    "Standing",
    "Term",
]
