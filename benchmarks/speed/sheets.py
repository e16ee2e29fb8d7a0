"""The seeded sheets of a made-up club, with ten years of results."""

import csv
import random
from datetime import date, timedelta
from functools import cache
from itertools import product

from benchmarks.speed.sizes import SMALL
from kiin.rulebooks.chushogi_ranks.scale import EVEN_GAME, RANKS, SEVERITY
from kiin.rulebooks.ishioto.edition import FIRST_EDITION as BOOK
from kiin.rulebooks.ishioto.handicap import table_handicap
from kiin.rulebooks.ishioto.ranks import declarable_ranks
from kiin.rulebooks.postal_league.legs import meetings

FIRST_DAY, DAYS = date(2016, 1, 1), 3650
_NAME_PARTS = ("山川石松高中小大森北", "田本井野村", "一正和幸博直久文光良", "郎夫子美男江雄代之枝")
_CLASS_SIZE = 9
_WIDEST_GAP = 500
_PLAYER, _PLAYERS_RANKS = "架空-player", ("初段", "5級")


def names(chance, count):
    """As alike as real ones, for the searches."""
    every = [*map("".join, product(*_NAME_PARTS, ("", *"太次三")))]
    return chance.sample(every, count)


def write_all(folder, size, chance):
    """Those named for a kind of import are the club's. The others are for the commands that need no club."""
    folder.mkdir(parents=True)
    people, starts = names(chance, size.members), declarable_ranks(BOOK)
    go = {name: chance.choice(list(starts)) for name in people} | {_PLAYER: _PLAYERS_RANKS[0]}
    chu = {name: chance.choice(RANKS[:16]) for name in people[::5]} | {_PLAYER: _PLAYERS_RANKS[1]}
    listed = ((name, f"made-up{n}@example.org", go[name], chu.get(name)) for n, name in enumerate(people))
    roster, league_results = _league(people[: size.league_players], chance)
    for name, headers, rows in (
        ("members", "name,email,go_rank,chushogi_rank", listed),
        ("go-members", "name,rank", go.items()),
        ("chushogi-members", "name,rank", chu.items()),
        ("go-results", "date,black,white,stones,komi,winner", _go(go, starts, size, chance)),
        ("chushogi-results", "date,black,white,handicap,winner", _chushogi(list(chu), size, chance)),
        ("roster", "class,seed,name", roster),
        ("league", "leg,black,white,winner", league_results),
    ):
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as sheet:
            csv.writer(sheet).writerow(headers.split(","))
            csv.writer(sheet).writerows(rows)


def write_go_sheets(folder, results):
    """The members and the results of a Go club of 2,000."""
    size = SMALL._replace(members=2000, go_results=results, own_go_results=0)
    write_all(folder / "sheets", size, random.Random(1))
    return folder / "sheets" / "go-members.csv", folder / "sheets" / "go-results.csv"


def pairs(people, own, count, own_count, chance, rivals_of=None):
    """`own` is in about `own_count` of them, spread evenly."""
    share = own_count / count
    for _ in range(count):
        first = second = own if chance.random() < share else chance.choice(people)
        while second == first:
            second = chance.choice(rivals_of(first) if rivals_of else people)
        yield (first, second) if chance.random() < 0.5 else (second, first)


def _days(count):
    days = [str(FIRST_DAY + timedelta(days=each)) for each in range(DAYS)]
    return (days[number * DAYS // count] for number in range(count))


def _go(ranks, starts, size, chance):
    handicap = cache(lambda gap: table_handicap(BOOK, gap))
    ratings = {name: starts[rank] for name, rank in ranks.items()}
    near = cache(lambda own: [name for name, rating in ratings.items() if abs(rating - own) <= _WIDEST_GAP])
    games = pairs(
        list(ranks), _PLAYER, size.go_results, size.own_go_results, chance, lambda name: near(ratings[name])
    )
    for day, pair in zip(_days(size.go_results), games, strict=True):
        black, white = sorted(pair, key=ratings.get)
        yield day, black, white, *handicap(ratings[white] - ratings[black]), pair[0]


def _chushogi(people, size, chance):
    handicaps = [EVEN_GAME] * len(SEVERITY) + list(SEVERITY)
    games = pairs(people, _PLAYER, size.chushogi_results, size.own_chushogi_results, chance)
    for day, pair in zip(_days(size.chushogi_results), games, strict=True):
        yield day, *pair, chance.choice(handicaps), chance.choice(pair)


def _league(people, chance):
    """A full term of plan B."""
    roster, results = [], []
    for number, first in enumerate(range(0, len(people) - _CLASS_SIZE + 1, _CLASS_SIZE), 1):
        seeded = dict(enumerate(people[first : first + _CLASS_SIZE], 1))
        roster += [(number, *each) for each in seeded.items()]
        for leg, *seeds in (game for each in (1, 2, 3) for game in meetings(_CLASS_SIZE, each)):
            pair = [seeded[seed] for seed in seeds]
            results.append((leg, *pair, chance.choice(pair)))
    return roster, results
