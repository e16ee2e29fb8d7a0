"""Bringing honours into line with tables that a correction or an import has changed (11.7, 14 and 15)."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from msgspec import to_builtins

from kiin.catalogue.editions import LEAGUE_EDITIONS
from kiin.rulebooks.postal_league import clauses
from kiin.rulebooks.postal_league.honours import MEIJIN, lifetime_title, prizes
from kiin.rulings import Fact, Ruling
from kiin.services import clock, notices
from kiin.services.league import honours, tables, terms
from kiin.storage.models import Annulment, Honour, Term


def revise(
    changed: Collection[Term], class_numbers: Collection[int] | None = None, *, tells_winners: bool
) -> None:
    """Part of a unit. With no `class_numbers`, all. A lifetime title may come or go in any later term."""
    lost, gained = _difference(changed, class_numbers)
    for honour in lost:
        annul(honour)
    honours.award(gained, tells_winners=tells_winners)


def annul(honour: Honour) -> None:
    Annulment.objects.create(honour=honour, day=clock.today())
    facts: dict[str, Fact] = {"name": honour.name, "term": honour.term_number}
    notices.send([honour.member_id], Ruling("honour_annulled", clauses.PRIZES, facts))


def faults() -> Iterator[Ruling]:
    """For `kiin verify`."""
    lost, gained = _difference(terms.listed(), None)
    for number in sorted({each.term_number for each in lost + gained}):
        yield Ruling("honours_differ_from_tables", facts={"term": number})


def _difference(
    changed: Collection[Term], class_numbers: Collection[int] | None
) -> tuple[list[Honour], list[Honour]]:
    weighed = [term for term in changed if _has_final_results(term)]
    numbers = {term.number for term in weighed}
    held = list(honours.at_stake(numbers, class_numbers))
    retitled = numbers if class_numbers is None or 1 in class_numbers else ()
    due = [each for each in held if each.code == MEIJIN and each.term_number not in retitled]
    due += [
        honours.honour_of(division.seats[line.seed - 1], ruling)
        for term in weighed
        for division in tables.divisions(term, class_numbers)
        for line, ruling in prizes(term.number, division.table)
    ]
    due += list(_lifetime_titles([each for each in due if each.code == MEIJIN]))
    held_keys, due_keys = set(map(_key, held)), set(map(_key, due))
    lost = [each for each in held if _key(each) not in due_keys]
    return lost, [each for each in due if _key(each) not in held_keys]


def _has_final_results(term: Term) -> bool:
    """A roster that was imported earns nothing until its results follow."""
    return bool(term.closed_on) and (not term.is_imported or term.counted_results.exists())


def _key(honour: Honour) -> tuple[int, int, str]:
    return honour.term_number, honour.member_id, honour.code


def _lifetime_titles(titles: list[Honour]) -> Iterator[Honour]:
    editions = {term.number: term.edition for term in terms.listed()}
    won: defaultdict[int, list[int]] = defaultdict(list)
    crowned = set()
    for title in sorted(titles, key=_key):
        number, member_id, _ = _key(title)
        won[member_id].append(number)
        ruling = lifetime_title(editions.get(number, LEAGUE_EDITIONS.first), won[member_id], number)
        if ruling and member_id not in crowned:
            crowned.add(member_id)
            yield Honour(
                entrance_id=title.entrance_id,
                term_number=number,
                member_id=member_id,
                name=title.name,
                code=ruling.code,
                ruling_data=to_builtins(ruling),
            )
