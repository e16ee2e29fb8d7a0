"""Go ratings: a ledger of starts and results, and what a replay of it gives."""

from kiin.services.ratings.history import changes_from
from kiin.services.ratings.playing import Stake, count_result, present_place, stake, start, start_all

__all__ = ["Stake", "changes_from", "count_result", "present_place", "stake", "start", "start_all"]
