"""Awarding what a new edition of the rank rules gives for the time before it (D15)."""

from collections import defaultdict
from functools import partial

from kiin.rulebooks.chushogi_ranks import clauses
from kiin.rulings import Fact, Ruling
from kiin.services import notices
from kiin.services.ranks import history, revising
from kiin.services.ranks.weighing import Plan, Proposal
from kiin.storage.models import StoredEdition


def catch_up() -> None:
    """It is a revision like any other: weighed away from the writer, and published whole or not at all."""
    for stored in history.amendments().filter(is_weighed=False):
        revising.revise(lambda: Proposal(Ruling("ranks_rebuilt")), partial(_record, stored), is_quiet=True)


def _record(stored: StoredEdition, plan: Plan) -> None:
    StoredEdition.objects.filter(id=stored.id).update(is_weighed=True)
    risen = defaultdict(list)
    for member_id, rank in plan.ranks.items():
        risen[rank].append(member_id)
    for rank, ids in risen.items():
        facts: dict[str, Fact] = {"rank": rank, "edition": stored.number}
        notices.send(ids, Ruling("looked_back", clauses.LOOK_BACK, facts, ("D15",)))
