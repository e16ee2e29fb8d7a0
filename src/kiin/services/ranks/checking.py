"""For `kiin verify`: stored ranks against a rebuild of the whole club."""

from collections.abc import Iterator

from kiin.rulebooks.chushogi_ranks import official
from kiin.rulebooks.chushogi_ranks.history import Played
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulings import Ruling
from kiin.services.parts import in_parts
from kiin.services.ranks import history, tenures
from kiin.storage.models import Member, RankRebuildDue


def faults() -> Iterator[Ruling]:
    """A few members at a time. Each few rely on their opponents' stored levels, which are checked in turn."""
    if RankRebuildDue.objects.exists() or history.amendments().filter(is_weighed=False).exists():
        return
    mislevelled: set[int] = set()
    for some in in_parts(Member.objects.order_by("id").values_list("id", "name", "chushogi_rank")):
        ids = [key for key, _, _ in some]
        rebuilt = rebuild(ids, happenings := history.happenings(ids))
        misdated = tenures.differing(rebuilt.careers)
        for key, name, rank in some:
            if rebuilt.careers[key].rank != rank or key in misdated:
                yield Ruling("rank_differs_from_history", facts={"name": name})
        mislevelled.update(
            game.number
            for game in happenings
            if isinstance(game, Played)
            and game.levels != rebuilt.levels[game.number]
            and not official.obstacle(game)
        )
    for number in sorted(mislevelled):
        yield Ruling("levels_differ_from_history", facts={"result": number})
