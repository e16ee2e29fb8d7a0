"""A club of made-up members, whose games go through the same services as real ones."""

import random
from datetime import timedelta
from itertools import combinations

from django.contrib.auth.hashers import make_password
from django.utils import timezone

from kiin.catalogue import GO
from kiin.games.protocol import BLACK, SIDES
from kiin.referee.match import Match
from kiin.referee.terms import Proposal
from kiin.services import actions, challenges, members, play
from kiin.services.demo import GUESTS, PASSWORD, league, library, mail, ranks
from kiin.services.demo.moves import play_out
from kiin.services.ratings import revising
from kiin.services.store import writer
from kiin.storage import own_rules
from kiin.storage.models import Club, Game, Member, Notice, RatingStart, Result, Role, RoleGrant

_RANKS = {
    GUESTS[0]: "初段",
    GUESTS[1]: "2級",
    "梅（架空）": "三段",
    "桜（架空）": "1級",
    "藤（架空）": "4級",
    "菊（架空）": "7級",
}
_SHOGI_PLAYERS = ("桐（架空）", "萩（架空）", "椿（架空）", "楓（架空）")
_OPENING = (
    "Q16 D4 Q3 D16 R5 F17 C6 F3 C10 O17 R14 K16 C14 C15 D14 K4 M3 R10 Q8 P10 D9 J10 N15 M17 O8 N10 R17 H5"
)
# Each side walls off its half of a 9×9 board, and a white stone dies on Black's side.
_SMALL_GAME = "E5 D5 E4 D4 E6 D6 E7 D7 E3 D3 E2 D2 E8 D8 E9 D9 E1 D1 G3 G7 H7 pass G6 pass pass"


def fill() -> None:
    chance = random.Random(1)
    hashed = make_password(PASSWORD)
    people = writer.run(
        lambda: [members.enrol(name, hashed, rank, is_active=True) for name, rank in _RANKS.items()]
    )
    matsu, take, ume, sakura, fuji, kiku = people
    writer.run(lambda: RoleGrant.objects.bulk_create(RoleGrant(member=matsu, role=role) for role in Role))

    pairs = list(combinations(people, 2))
    for first, second in chance.sample(pairs * 2, 2 * len(pairs)):
        match = _play(first, second, Proposal(GO, True, "hayago"), _OPENING, chance.randint(8, 16))
        loser = first if match.player(chance.choice(SIDES)).id == first.id else second
        play.act(loser, match.id, actions.Simple(type="resign"))
    writer.run(_spread_over_past_weeks)
    revising.rebuild()

    small = Proposal(GO, False, "correspondence", {"size": 9}, BLACK)
    counted = _play(matsu, sakura, small, _SMALL_GAME)
    play.act(matsu, counted.id, actions.Mark(type="mark", dead=["G7"]))
    for player in (matsu, sakura):
        play.act(player, counted.id, actions.Accept(type="accept", dead=["G7"]))
    disputed = _play(fuji, kiku, small, _SMALL_GAME)
    play.act(kiku, disputed.id, actions.Simple(type="refer"))

    slow = Proposal(GO, False, "correspondence", colour=BLACK)
    _play(ume, sakura, slow, _OPENING)
    _play(matsu, take, slow, _OPENING, 12)
    challenges.offer(take, matsu.name, Proposal(GO, True, "jikkuri"))
    challenges.offer(fuji, None, Proposal(GO, False, "correspondence", {"size": 13}))

    writer.run(lambda: Club.objects.update(name="見本棋院（架空）"))
    own_rules.refresh()
    others = writer.run(
        lambda: [members.enrol(name, hashed, None, is_active=True) for name in _SHOGI_PLAYERS]
    )
    league.fill(matsu, people + others, chance)
    ranks.fill(matsu, people)
    library.fill(matsu, sakura, counted.id)
    mail.fill([matsu, take])
    writer.run(lambda: Notice.objects.update(is_read=True))


def _play(
    challenger: Member, rival: Member, proposal: Proposal, moves: str, most: int | None = None
) -> Match:
    match = challenges.accept(rival, challenges.offer(challenger, rival.name, proposal).id)
    return play_out(match.id, moves.split()[:most])


def _spread_over_past_weeks() -> None:
    when = timezone.now()
    for game_id in Game.objects.order_by("-id").values_list("id", flat=True):
        when -= timedelta(days=3)
        Game.objects.filter(id=game_id).update(started_at=when)
        Result.objects.filter(game=game_id).update(day=timezone.localdate(when), began=None)
    RatingStart.objects.update(at=when - timedelta(days=7))
