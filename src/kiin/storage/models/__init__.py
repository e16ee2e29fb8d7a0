from kiin.storage.models.club import Club, OfficerAct
from kiin.storage.models.events import Board, Event, EventEntry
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
from kiin.storage.models.library import Attachment, Record, Remark, Sighting
from kiin.storage.models.mail import Circular, Delivery, Letter, LetterKind, Mailbox, Received, Topic
from kiin.storage.models.members import ApiToken, Member, OneTimeLink, Role, RoleGrant
from kiin.storage.models.notices import Notice
from kiin.storage.models.ranks import Award, Finding, How, OfficialResult, RankAct, RankEdition, Subject
from kiin.storage.models.ratings import RatingChange, Result, Standing

__all__ = [
    "Admission",
    "ApiToken",
    "Attachment",
    "Award",
    "Board",
    "Challenge",
    "Circular",
    "Club",
    "Conditional",
    "Decision",
    "Delivery",
    "Entrance",
    "Event",
    "EventEntry",
    "Finding",
    "Fixture",
    "Game",
    "Honour",
    "How",
    "LedgerKind",
    "LedgerLine",
    "Letter",
    "LetterKind",
    "LogEntry",
    "Mailbox",
    "Member",
    "Notice",
    "OfficerAct",
    "OfficialResult",
    "OneTimeLink",
    "OutsideKind",
    "OutsideRecord",
    "RankAct",
    "RankEdition",
    "RatingChange",
    "Received",
    "Record",
    "Remark",
    "Request",
    "RequestKind",
    "Result",
    "Role",
    "RoleGrant",
    "Sighting",
    "Standing",
    "Subject",
    "Term",
    "Topic",
]
