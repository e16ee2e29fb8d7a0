"""When a game began (G8), said as a sheet can say it: how many of its players' results came in meanwhile."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from kiin.rulebooks.ishioto.replay import Counted


def overlaps_in(results: Sequence[Counted]) -> dict[int, int]:
    """By place, for the results that have any. They come in the order that they count."""
    began = {each.place: each.began for each in results if each.began is not None}
    counts = (
        (
            result.place,
            len({place for own in earlier for place in own[bisect_right(own, began[result.place]) :]}),
        )
        for result, earlier in _with_earlier_places(results, began)
    )
    return {place: count for place, count in counts if count}


def begun(results: Sequence[Counted], overlaps: Mapping[int, int]) -> Iterator[Counted]:
    """The results that have overlaps, each begun just before the first of those."""
    for result, earlier in _with_earlier_places(results, overlaps):
        count = overlaps[result.place]
        if meanwhile := sorted({place for own in earlier for place in own[-count:]})[-count:]:
            yield replace(result, began=meanwhile[0] - 1)


def _with_earlier_places(
    results: Sequence[Counted], chosen: Mapping[int, int]
) -> Iterator[tuple[Counted, tuple[list[int], list[int]]]]:
    """Each result at a chosen place, with the places of each player's results so far."""
    places: defaultdict[int, list[int]] = defaultdict(list)
    for result in results if chosen else ():
        both = places[result.black], places[result.white]
        if result.place in chosen:
            yield result, both
        for own in both:
            own.append(result.place)
