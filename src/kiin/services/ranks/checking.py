"""For `kiin verify`: stored ranks against a rebuild of the whole club."""

from collections.abc import Iterator

from kiin.rulebooks.chushogi_ranks import official
from kiin.rulebooks.chushogi_ranks.history import Played
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulings import Ruling
from kiin.services.ranks import history
from kiin.storage.models import Member, RankRebuildDue


def faults() -> Iterator[Ruling]:
    if RankRebuildDue.objects.exists() or history.amendments().filter(is_weighed=False).exists():
        return
    happenings, people = history.happenings(None), Member.objects.only("name", "chushogi_rank").in_bulk()
    rebuilt = rebuild(people, happenings)
    for key, member in people.items():
        if rebuilt.careers[key].rank != member.chushogi_rank:
            yield Ruling("rank_differs_from_history", facts={"name": member.name})
    for game in (each for each in happenings if isinstance(each, Played)):
        if game.levels != rebuilt.levels[game.number] and not official.obstacle(game):
            yield Ruling("levels_differ_from_history", facts={"result": game.number})
