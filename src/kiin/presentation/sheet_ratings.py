"""What `kiin rating` reports, for people and as JSON."""

from collections.abc import Iterable, Iterator
from datetime import date

import msgspec
from msgspec import Struct

from kiin.games.protocol import BLACK
from kiin.presentation.language import Language, phrase, translate
from kiin.presentation.sheet_text import aligned, visible
from kiin.rulings import Ruling

_HEADINGS = (
    phrase("Name"),
    phrase("Rank"),
    phrase("Rating"),
    phrase("Start"),
    phrase("Change"),
    phrase("Won"),
    phrase("Lost"),
)
_GAME = phrase("{date}, row {row}: {black} (Black) v {white} (White), {handicap}")
_MOVEMENT = phrase("{winner} wins: {winner_before} → {winner_after}; {loser}: {loser_before} → {loser_after}")


class Standing(Struct, frozen=True):
    name: str
    rating: int
    rank: str
    start: int
    wins: int
    losses: int


class Change(Struct, frozen=True):
    """One game of a sheet, with its `rating_gain` ruling."""

    row: int
    date: date
    black: str
    white: str
    ruling: Ruling
    black_after: int
    white_after: int


def ratings_json(standings: Iterable[Standing], changes: Iterable[Change] | None) -> bytes:
    """Members have the three fixed fields, and with `changes` all of theirs."""
    if changes is not None:
        return msgspec.json.encode({"members": list(standings), "changes": list(changes)})
    members = [{"name": each.name, "rating": each.rating, "rank": each.rank} for each in standings]
    return msgspec.json.encode({"members": members})


def ratings_table(standings: Iterable[Standing], language: Language) -> list[str]:
    """Strongest first."""
    rows = [[translate("sheets", language, heading) for heading in _HEADINGS]]
    for member in sorted(standings, key=lambda member: -member.rating):
        change = f"{member.rating - member.start:+}" if member.rating != member.start else "0"
        figures = (member.rating, member.start, change, member.wins, member.losses)
        rows.append([member.name, member.rank, *map(str, figures)])
    return aligned(rows, "<>>>>>>")


def note_line(file: str, note: Ruling, language: Language) -> str:
    # Imported here, as the wording of every book takes longer to load than a club takes to rate.
    from kiin.presentation.wording import sentence

    return f"{visible(file)}: {sentence(note, language)}"


def explanations(changes: Iterable[Change], language: Language) -> Iterator[str]:
    """A paragraph for each game: who played, the sum with its clause, and the ratings before and after."""
    from kiin.presentation.wording import citation, rating_sum
    from kiin.presentation.wording.terms import handicap_name

    for change in changes:
        facts = change.ruling.facts
        stones, won, lost = (int(facts[name] or 0) for name in ("stones", "winner_rating", "loser_rating"))
        game = translate("sheets", language, _GAME).format(
            date=change.date,
            row=change.row,
            black=change.black,
            white=change.white,
            handicap=handicap_name(stones, float(facts["komi"] or 0), language),
        )
        black_won = facts["winner"] == BLACK
        movement = translate("sheets", language, _MOVEMENT).format(
            winner=change.black if black_won else change.white,
            winner_before=won,
            winner_after=change.black_after if black_won else change.white_after,
            loser=change.white if black_won else change.black,
            loser_before=lost,
            loser_after=change.white_after if black_won else change.black_after,
        )
        yield f"{game}\n  {rating_sum(change.ruling)}  [{citation(change.ruling, language)}]\n  {movement}\n"
