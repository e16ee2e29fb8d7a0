"""What is stored for the ranking and the register of a past day, against a replay to that day."""

import random
from contextlib import suppress
from datetime import date, timedelta

import pytest
from django.utils import timezone

from kiin.presentation.changes import fingerprint
from kiin.rulebooks.chushogi_ranks.rebuild import rebuild
from kiin.rulebooks.chushogi_ranks.scale import LEVELS, RANKS
from kiin.rulebooks.ishioto.replay import Replay, Step, day_at, places, wins_and_losses
from kiin.rulings import Refused
from kiin.services import clock, officers
from kiin.services.people import leaving, merging
from kiin.services.ranks import checking as rank_checks
from kiin.services.ranks import correcting, history, holders, results, unfounded
from kiin.services.ratings import checking, ledger, moves, ranking, steps
from kiin.services.ratings.corrections import Restarted, Voided
from kiin.storage.models import How, Member, RatingHistory, RatingStart, RatingTimeline, Role, Tenure
from tests.support.ledger import RESULTS_HEADER, correct, entered, imported, member, numbers, won

DAYS = [date(2014, 3, 1) + timedelta(days) for days in range(8)]
MEMBERS_HEADER = "name,rank,rating_date,chushogi_rank,chushogi_date,left\n"


def listed_on(day):
    return Member.objects.exclude(is_active=False, left_on=None).exclude(left_on__lte=day)


def replayed_ranking(day):
    replay = Replay(starts := ledger.starts())
    replay.count(each for each in ledger.Ledger().counting() if day_at(each.place) <= day)
    declared = dict(RatingStart.objects.order_by("-id").values_list("member", "at"))
    ratings = {
        key: replay.ratings[key]
        for key in starts.keys() & set(listed_on(day).values_list("id", flat=True))
        if (starts[key].day or (date.min if replay.steps[key] else timezone.localdate(declared[key]))) <= day
    }
    rows = [
        (place, key, ratings[key], *wins_and_losses(key, replay.steps[key]))
        for key, place in places(ratings).items()
    ]
    return sorted(rows, key=lambda row: (row[0], -row[1]))


def replayed_register(day, people):
    ids = [each.id for each in people]
    careers = rebuild(
        ids, [each for each in history.happenings(ids) if (each.day or date.min) <= day]
    ).careers
    found = [
        (each.id, each.name, careers[each.id].rank, careers[each.id].promotions[-1].day)
        for each in listed_on(day).filter(id__in=ids)
        if careers[each.id].promotions
    ]
    return sorted(found, key=lambda row: (-LEVELS[row[2]], row[3] or date.min, row[0]))


def in_pages(listed, size):
    return [row for first in range(0, len(listed), size) for row in listed[first : first + size]]


class Life:
    """What may happen to some members of the shared club."""

    def __init__(self, club, seed):
        self.chance, self.mark = random.Random(seed), f"{club.unused_name()}の"
        self.officer = member(club.member(roles=[Role.ADMINISTRATOR, Role.DIRECTOR, Role.GO_OFFICER]).name)
        self.count = 0

    def people(self):
        return list(Member.objects.filter(name__startswith=self.mark).order_by("id"))

    def some(self, count):
        return self.chance.sample([each.name for each in self.people() if each.is_active], count)

    def day(self, *others):
        return self.chance.choice([*DAYS, *others])

    def join(self, left=""):
        self.count += 1
        go, chushogi = self.chance.choice(["10級", "9級"]), self.chance.choice(["", *RANKS[:12]])
        since = chushogi and self.day("", "", "")
        row = f"{self.mark}{self.count},{go},{self.day(*[''] * 8)},{chushogi},{since},{left}\n"
        imported("members", MEMBERS_HEADER + row)

    def import_go(self):
        imported("go-results", RESULTS_HEADER + "".join(won(self.day(), *self.some(2)) for _ in range(3)))

    def correct_go(self):
        number = self.chance.choice([each for one in self.people() for each in numbers(one.name)])
        changed, restarted = (
            entered(number, self.day(), *self.some(2)),
            Restarted(member(*self.some(1)), "8級"),
        )
        correct(self.officer, self.chance.choice([Voided(number), changed, restarted]))

    def import_chushogi(self):
        rows = (
            f"{self.day()},{black},{white},平手,{black}\n" for black, white in [self.some(2), self.some(2)]
        )
        imported("chushogi-results", "date,black,white,handicap,winner\n" + "".join(rows))

    def enter_chushogi(self):
        report = results.Report("black", How.PLAYED, self.day())
        results.enter_single(self.officer, self.some(2), "平手", "meeting", "", report)

    def correct_chushogi(self):
        result = self.chance.choice(history.results_of([each.id for each in self.people()]).order_by("id"))
        version = correcting.Version(*self.some(2), "平手", "white", How.PLAYED, "meeting", self.day())
        version = self.chance.choice([version, None])
        self.revise(lambda: correcting.correcting(self.officer, result.id, version))

    def redeclare(self):
        holder, rank, day = member(*self.some(1)), self.chance.choice(RANKS[:12]), self.day(None)
        act = unfounded.declared(holder).first()
        self.revise(lambda: unfounded.redeclaring(self.officer, holder, act and act.id, rank, day))

    def revise(self, propose):
        correcting.carry_out(self.officer, propose, "誤り", fingerprint(correcting.preview(propose)))

    def merge(self):
        """With a second entry, which has played a third member."""
        kept, rival = self.some(2)
        self.join()
        spare = self.people()[-1]
        imported("go-results", RESULTS_HEADER + won(self.day(), spare.name, rival))
        report = results.Report("black", How.PLAYED, self.day())
        results.enter_single(self.officer, (spare.name, rival), "平手", "meeting", "", report)
        merging.merge(self.officer, member(kept), spare)

    def leave(self):
        leaving.leave(self.officer, member(*self.some(1)))
        self.join()

    def add_by_mistake(self):
        self.join()
        officers.remove(self.officer, self.people()[-1].name)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(each, marks=pytest.mark.thorough) for each in range(1, 6))]
)
def test_after_anything_a_past_day_is_what_a_replay_to_that_day_gives(club, seed):
    life = Life(club, seed)
    for left in ("", "", "", "", DAYS[3]):
        life.join(left)
    life.import_go()
    life.import_chushogi()
    acts = [
        life.import_go,
        life.correct_go,
        life.import_chushogi,
        life.enter_chushogi,
        life.correct_chushogi,
    ] * 2
    acts += [life.redeclare, life.merge, life.merge, life.leave, life.add_by_mistake]
    for act in life.chance.sample(acts, len(acts)):
        with suppress(Refused):
            act()
        people = life.people()
        for day in (life.day(), life.day(DAYS[0] - timedelta(1), clock.today() - timedelta(1))):
            past = ranking.Past(day)
            found = in_pages(past, max(2, len(past) // 3))
            assert [(*row[:2], *row[4:]) for row in found] == replayed_ranking(day)
            register = holders.Past(day)
            ours = [row for row in in_pages(register, max(2, len(register) // 3)) if life.mark in row.name]
            assert ours == replayed_register(day, people)
    assert list(checking.faults()) == []


def test_a_rank_declared_with_no_date_is_listed_from_the_day_of_its_entry(club, trio):
    entered_at = clock.as_datetime(clock.start_of(DAYS[1]))
    club.change(lambda: RatingStart.objects.filter(member__name=trio[0]).update(at=entered_at))
    assert [trio[0] in [row.name for row in ranking.table(day)] for day in DAYS[:2]] == [False, True]


def test_the_first_and_last_days_of_the_calendar_can_be_asked_for(club):
    imported("members", f"{MEMBERS_HEADER}{(name := club.unused_name())},10級,,5級,,\n")
    assert [name in [row.name for row in ranking.table(day)] for day in (date.min, date.max)] == [False, True]
    assert all(name in [row.name for row in holders.Past(day)[:]] for day in (date.min, date.max))


def test_a_merger_makes_one_opponent_of_two_for_a_member_who_beat_both(club):
    names = winner, kept, spare = [club.unused_name() for _ in range(3)]
    ranks = zip(names, ("1級", "四段", "四段"), strict=True)
    imported("members", "name,chushogi_rank\n" + "".join(f"{name},{rank}\n" for name, rank in ranks))
    games = (
        f"{day},{winner},{loser},平手,{winner}\n"
        for day, loser in zip(DAYS, [kept, spare, kept], strict=False)
    )
    imported("chushogi-results", "date,black,white,handicap,winner\n" + "".join(games))
    assert member(winner).chushogi_rank == "初段"
    merging.merge(member(club.member(roles=[Role.ADMINISTRATOR]).name), member(kept), member(spare))
    assert [each.rank for each in unfounded.flagged() if each.member.name == winner] == ["初段"]


def test_verify_finds_a_past_that_the_results_do_not_give(club):
    imported("members", f"{MEMBERS_HEADER}{(name := club.unused_name())},10級,,5級,,\n")
    key = member(name).id
    club.change(lambda: RatingTimeline.objects.filter(member=key).update(ratings=bytes(8)))
    club.change(lambda: Tenure.objects.filter(member=key).update(since=DAYS[0]))
    found = [each.code for each in (*checking.faults(), *rank_checks.faults()) if name in each.facts.values()]
    club.change(Member.objects.filter(id=key).delete)
    assert found == ["rating_differs", "rank_differs_from_history"]


@pytest.mark.parametrize(
    "damaged", [b"", steps.encode([Step(1, 1, "black", *[1 << 40] * 4)])], ids=["unreadable", "too large"]
)
def test_verify_names_a_member_whose_steps_are_damaged(club, trio, damaged):
    key = member(trio[0]).id
    club.change(lambda: RatingHistory.objects.filter(member=key).update(steps=damaged))
    try:
        assert [each.facts["name"] for each in checking.faults()] == [trio[0]]
    finally:
        club.change(Member.objects.filter(id=key).delete)


@pytest.mark.parametrize("seed", range(3))
def test_a_preview_shows_every_member_whose_rating_or_place_moves(club, seed):
    chance, mark = random.Random(seed), club.unused_name()
    rows = (f"{mark}の{number},{chance.randrange(700, 712)}\n" for number in range(15))
    imported("members", "name,rating\n" + "".join(rows))
    before = dict(ranking.ranked().values_list("member", "rating"))
    replay, ours = Replay({}), Member.objects.filter(name__startswith=f"{mark}の").order_by("id")
    replay.ratings = {each.id: chance.randrange(698, 714) for each in ours[:4]}
    after = before | replay.ratings
    was, now = places(before), places(after)
    every = [(key, before[key], after[key], was[key], now[key]) for key in sorted(before)]
    assert sorted(moves.made_by(replay)) == [row for row in every if row[1::2] != row[2::2]]
