from kiin.storage.models.calendars import CalendarAddress
from kiin.storage.models.claims import Claim
from kiin.storage.models.club import Club, OfficerAct, StoredEdition
from kiin.storage.models.conduct import Block, MessageKind, Report
from kiin.storage.models.events import Board, Event, EventEntry
from kiin.storage.models.games import Challenge, Conditional, Game, LogEntry
from kiin.storage.models.health import Concern, LastBackup, Readings, Trouble
from kiin.storage.models.league import Admission, Entrance, Fixture, Honour, Term
from kiin.storage.models.league_office import (
    Annulment,
    CountedResult,
    Decision,
    LedgerKind,
    LedgerLine,
    OutsideKind,
    OutsideRecord,
    Request,
    RequestKind,
)
from kiin.storage.models.library import Attachment, Record, Remark, Sighting
from kiin.storage.models.limits import RateCount
from kiin.storage.models.mail import Circular, Delivery, Letter, LetterKind, Mailbox, Received, Topic
from kiin.storage.models.members import ApiToken, FormerName, Member, OneTimeLink, Role, RoleGrant
from kiin.storage.models.notices import Announcement, Notice
from kiin.storage.models.processes import Presence, Process, Signal, UploadPiece
from kiin.storage.models.rank_revisions import RankRebuildDue, RankRevision
from kiin.storage.models.ranks import (
    Award,
    Finding,
    How,
    OfficialResult,
    RankAct,
    RankWithdrawal,
    ResultCorrection,
    Subject,
    Tenure,
    TitleChange,
)
from kiin.storage.models.ratings import RatingHistory, RatingStart, RatingTimeline, Result, Revision, Standing
from kiin.storage.models.second_factor import SecondFactor

__all__ = [
    "Admission",
    "Announcement",
    "Annulment",
    "ApiToken",
    "Attachment",
    "Award",
    "Block",
    "Board",
    "CalendarAddress",
    "Challenge",
    "Circular",
    "Claim",
    "Club",
    "Concern",
    "Conditional",
    "CountedResult",
    "Decision",
    "Delivery",
    "Entrance",
    "Event",
    "EventEntry",
    "Finding",
    "Fixture",
    "FormerName",
    "Game",
    "Honour",
    "How",
    "LastBackup",
    "LedgerKind",
    "LedgerLine",
    "Letter",
    "LetterKind",
    "LogEntry",
    "Mailbox",
    "Member",
    "MessageKind",
    "Notice",
    "OfficerAct",
    "OfficialResult",
    "OneTimeLink",
    "OutsideKind",
    "OutsideRecord",
    "Presence",
    "Process",
    "RankAct",
    "RankRebuildDue",
    "RankRevision",
    "RankWithdrawal",
    "RateCount",
    "RatingHistory",
    "RatingStart",
    "RatingTimeline",
    "Readings",
    "Received",
    "Record",
    "Remark",
    "Report",
    "Request",
    "RequestKind",
    "Result",
    "ResultCorrection",
    "Revision",
    "Role",
    "RoleGrant",
    "SecondFactor",
    "Sighting",
    "Signal",
    "Standing",
    "StoredEdition",
    "Subject",
    "Tenure",
    "Term",
    "TitleChange",
    "Topic",
    "Trouble",
    "UploadPiece",
]
