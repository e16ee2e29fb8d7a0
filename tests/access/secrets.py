"""What is private, and to whom. Each function plants one secret, and answers the pattern that finds it."""

import re

from django.conf import settings

from kiin.rulebooks.chushogi_ranks.scale import RANKS
from kiin.services import clock
from kiin.services.league import accounts, flags, pasts, requests, terms
from kiin.services.library import remarks, uploads
from kiin.services.mail import addresses, circulars, deliveries, inbox, tokens
from kiin.services.people import claiming
from kiin.services.ranks import conferring
from kiin.services.store import writer
from kiin.storage.models import (
    Delivery,
    LedgerKind,
    Letter,
    LetterKind,
    Member,
    OutsideKind,
    RequestKind,
    Topic,
)
from tests.access import reading
from tests.access.objects import conduct, games, league, library, people
from tests.access.objects.people import persona
from tests.access.personas import (
    ADMINISTRATOR,
    COMMITTEE,
    DIRECTOR,
    GO_OFFICER,
    MEMBERS,
    MODERATOR,
    NOBODY,
    OPPONENT,
    PLAYER,
    PLAYERS,
    SECRETARY,
    STRANGER,
)
from tests.access.visitors import keys_of
from tests.support.correspondent import Correspondent
from tests.support.server import eventually
from tests.support.visitor import PASSWORD

_SECRETS = {}


def reaches(who):
    """The function is given the visitors, and a string that occurs nowhere else."""
    return lambda planter: _SECRETS.setdefault(planter, who) and planter


def plant(visitors):
    """Answers each secret's name, pattern and readers. The mail that it causes is read too."""
    for name in MEMBERS:
        addresses.set_for(persona("administrator"), persona(name).name, _address(name))
    planted = [
        (planter.__name__, planter(visitors, mark := f"zq{number}qz") or mark, who)
        for number, (planter, who) in enumerate(_SECRETS.items())
    ]
    for to, text in map(reading.letter, _delivered()):
        visitors.note(re.match(r"\w+", to)[0], f"a letter to {to}", text)
    # Each letter of a game has a picture drawn for it, and the walk starts hundreds of games.
    writer.run(lambda: Member.objects.update(muted_topics=Topic.values))
    return planted


def leaked(planted, seen):
    return [
        f"{name} reached {reader} by {where}"
        for name, pattern, who in planted
        for reader, texts in seen.items()
        if reader not in who and (where := _where(pattern, texts))
    ]


def withheld(planted, seen):
    return [
        f"{name} never reached {reader}"
        for name, pattern, who in planted
        for reader in who
        if not _where(pattern, seen[reader])
    ]


def _where(pattern, texts):
    found = re.compile(pattern).search
    return next((where for text, where in texts.items() if found(text)), None)


def _address(name):
    return f"{name}@example.org"


def _delivered():
    eventually(lambda: not Letter.objects.filter(delivery=Delivery.WAITING).exists())
    return [path.read_bytes() for path in sorted(settings.KIIN_UNSENT_MAIL.glob("*.eml"))]


def _latest_letter(name, kind):
    _delivered()
    return Letter.objects.filter(member=persona(name), kind=kind).latest("id")


def _act(visitors, name, game_id, **action):
    assert visitors.send(name, "POST", f"/api/games/{game_id}/actions", json=action).status == 200


@reaches(OPPONENT | ADMINISTRATOR)
def address(visitors, mark):
    return re.escape(_address("opponent"))


@reaches(PLAYER | ADMINISTRATOR | SECRETARY)
def address_at_which_mail_fails(visitors, mark):
    return re.escape(_address("player"))


@reaches(PLAYER)
def unconfirmed_address(visitors, mark):
    addresses.propose(persona("player"), f"player+{mark}@example.org", "en")


@reaches(NOBODY)
def stored_credentials(visitors, mark):
    keys = keys_of("player")
    kept = (keys.token, keys.member.tokens.get().digest, keys.session, persona("player").password)
    return "|".join(map(re.escape, (*kept, settings.SECRET_KEY)))


@reaches(PLAYER)
def new_api_token(visitors, mark):
    return re.search(
        r"kiin_[\w-]{43}", visitors.send("player", "POST", "/account/tokens", data={"label": mark}).text
    )[0]


@reaches(ADMINISTRATOR)
def password_link(visitors, mark):
    shown = visitors.send("administrator", "POST", f"/office/members/{people.someone().id}/password-link")
    return re.search(r"/password/([\w-]+)", shown.text)[1]


@reaches(PLAYER)
def reset_link_that_a_mail_server_quotes(visitors, mark):
    addresses.send_reset(persona("player").name)
    link = tokens.token(letter := _latest_letter("player", LetterKind.RESET), tokens.LINK)
    deliveries.give_up(letter, f"554 5.7.1 Blocked URL {visitors.url}/password/{link}")
    return link


@reaches(PLAYER)
def reply_token_that_a_mail_server_quotes(visitors, mark):
    games.game()
    token = tokens.token(letter := _latest_letter("player", LetterKind.GAME))
    deliveries.defer([letter], f"451 4.7.1 Message <{token}@example.org> is held")
    deliveries.sent(letter)
    writer.run(lambda: Letter.objects.filter(id=letter.id).update(delivery=Delivery.FAILED))
    return token


@reaches(STRANGER)
def claims_code(visitors, mark):
    name = (member := people.imported()).name
    visitors.send("stranger", "POST", "/people/claim", data={"name": name, "password": PASSWORD})
    code = claiming.waiting().get(member=member).code
    return rf"{code}(?![\w.])(?<![\w.]{code})"


@reaches(ADMINISTRATOR)
def applicants_name(visitors, mark):
    people.enrolled(mark, go_rank="初段", is_active=False)


@reaches(MEMBERS)
def unranked_members_name(visitors, mark):
    people.enrolled(mark, go_rank="初段")


@reaches(PLAYER)
def conditional_moves(visitors, mark):
    """No position in the club allows the drop, so it is in no list of legal moves."""
    line = {"ply": 1, "lines": [["3c3d", "8h2b+", "3a2b", "B*5e"]]}
    with visitors.watching(games.game()):
        visitors.send("player", "PUT", f"/api/games/{games.game()}/conditionals", json=line)
    return r"B\*5e|５五角"


@reaches(PLAYER)
def private_board(visitors, mark):
    line = {"ply": 1, "moves": ["3c3d", "8h2b+", "3a2b", "B*4e"]}
    with visitors.watching(games.game()):
        visitors.send("player", "POST", f"/games/{games.game()}/trial", json=line)
    return r"B\*4e|４五角"


@reaches(PLAYERS)
def chat(visitors, mark):
    with visitors.watching(games.game()):
        _act(visitors, "player", games.game(), type="chat", text=mark)
    _act(visitors, "player", games.finished_game(), type="chat", text=mark)


@reaches(PLAYERS | GO_OFFICER)
def chat_of_a_referred_count(visitors, mark):
    with visitors.watching(game_id := games.referred_game()):
        _act(visitors, "player", game_id, type="chat", text=mark)
        _act(visitors, "player", game_id, type="refer")


@reaches(PLAYER | MODERATOR | ADMINISTRATOR)
def note_with_a_report(visitors, mark):
    conduct.reported(mark)


@reaches(PLAYERS)
def greeting_by_mail(visitors, mark):
    game_id = games.playing()
    mail = Correspondent(_address("player"), _delivered, lambda reply: inbox.receive(bytes(reply)))
    mail.answers(mail.gets(f"/games/{game_id}\n"), f"E5\nHello {mark}")


@reaches(PLAYERS)
def remark_on_a_finished_game(visitors, mark):
    remarks.add(persona("player"), library.card(), 1, [], mark)


@reaches(SECRETARY)
def league_cost(visitors, mark):
    for number in (league.past_term(), league.term()):
        accounts.record(persona("secretary"), number, LedgerKind.COST, "", 700, clock.today(), mark, None)


@reaches(PLAYER | SECRETARY)
def league_fee(visitors, mark):
    name = persona("player").name
    accounts.record(persona("secretary"), league.term(), LedgerKind.FEE, name, 700, clock.today(), mark, None)


@reaches(PLAYER | SECRETARY)
def request_to_the_secretary_and_its_answer(visitors, mark):
    requests.ask(persona("player"), league.seat(), RequestKind.PAUSE, (clock.today(), clock.today()), mark)
    asked = requests.waiting(terms.in_play()).get()
    requests.answer(persona("secretary"), asked.id, is_approved=True, reason=mark)


@reaches(PLAYER | SECRETARY)
def stoppage_on_record(visitors, mark):
    flags.answer(persona("secretary"), league.seat(), is_recorded=True, reason=mark)


@reaches(OPPONENT | SECRETARY)
def offence_elsewhere(visitors, mark):
    day = clock.today().replace(year=2000)
    pasts.record_outside(persona("secretary"), persona("opponent").name, OutsideKind.OFFENCE, day, mark)


@reaches(PLAYERS | SECRETARY)
def circular_to_a_class(visitors, mark):
    circulars.send(persona("secretary"), "1", "架空", mark, None)


@reaches(PLAYER | DIRECTOR | COMMITTEE)
def note_on_a_certified_rank(visitors, mark):
    player = persona("player")
    conferring.certify(persona("senior"), player.name, RANKS[RANKS.index(player.chushogi_rank) + 1], mark)


@reaches(ADMINISTRATOR)
def sheet_awaiting_confirmation(visitors, mark):
    people.waiting_upload(visitors, "administrator", mark)


@reaches(NOBODY)
def record_half_uploaded(visitors, mark):
    uploads.take_piece(persona("opponent"), 1, 0, f"(;GM[1]PB[{mark}])".encode())
