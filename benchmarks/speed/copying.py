"""A club's games, library and paperwork. A few are made by the services, and the rest are their copies."""

from datetime import timedelta

from msgspec import to_builtins
from msgspec.structs import replace

from benchmarks.speed.sheets import DAYS, FIRST_DAY, pairs
from kiin.catalogue import GAMES
from kiin.files.record_tree import read_upload
from kiin.games.go.position import PASS
from kiin.referee import commands as c
from kiin.referee.terms import Proposal
from kiin.rulings import Ruling
from kiin.services import clock, games, play
from kiin.services.library import shelf
from kiin.services.store import log, writer
from kiin.storage import models as m
from kiin.storage.engines import engine
from tests.access.objects.games import started
from tests.access.objects.people import persona

_MOVES = 30
_SHARED_OPENING = 4


def random_game(game, length, chance, *, is_finished=True):
    """Between the player and the opponent."""
    game_id = started(Proposal(game, False, "correspondence", colour="black"))

    def unit():
        match = log.current(game_id)
        while len(match.state.moves) < length and not match.state.outcome:
            position = match.state.position
            move = chance.choice([each for each in position.legal_moves() if each != PASS])
            match = play.apply(match, c.Move(position.turn, move, len(match.state.moves)), clock.wall())
        if is_finished and not match.state.outcome:
            play.apply(match, c.Resign("white"), clock.wall())

    writer.run(unit)
    return game_id


def play_and_copy(crowd, size, chance):
    finished = [random_game(game, _MOVES, chance) for game in GAMES]
    live = [random_game(game, _MOVES, chance, is_finished=False) for game in GAMES]
    cards, player = list(map(shelf.shelve, finished)), persona("player")
    uploaded = [next(read_upload(each.file_name, each.text.encode())) for each in map(games.record, finished)]

    def unit():
        seats = pairs(crowd, player, size.finished_games, size.own_games, chance)
        copies = _copy_games(finished, seats, chance)
        _copy_records(cards, [(finished.index(old), {"source": new}) for old, new in copies], chance)
        _copy_games(live, pairs(crowd, player, size.live_games, 0, chance), chance)
        # With other moves' fingerprints, or they would be taken for the club's own games.
        originals = [shelf.add(player, replace(each, fingerprint=""), "")[0].id for each in uploaded]
        details = (
            _details(pair, chance) for pair in pairs(crowd, player, size.uploads, size.own_games, chance)
        )
        _copy_records(originals, [(chance.randrange(len(GAMES)), each) for each in details], chance)

    writer.run(unit)


def _details(pair, chance):
    (black, white), event = pair, f"架空杯{chance.randrange(50):02}"
    names = {"black": black.name, "white": white.name, "event": event}
    return names | {"black_key": black.name_key, "white_key": white.name_key, "event_key": event}


def _fields(model, ids):
    return {row.pop("id"): row for row in model.objects.filter(id__in=ids).order_by("id").values()}


def _copy_games(ids, seats, chance):
    """Answers each copy with its original's id."""
    rows = _fields(m.Game, ids)
    logs = {key: list(m.LogEntry.objects.filter(game=key).values_list("number", "event")) for key in ids}
    copies = [
        (key, m.Game(**rows[key] | {"black_id": black.id, "white_id": white.id}))
        for black, white in seats
        for key in [chance.choice(ids)]
    ]
    m.Game.objects.bulk_create(game for _, game in copies)
    entries = ((game.id, *entry) for key, game in copies for entry in logs[key])
    engine().insert(m.LogEntry._meta.db_table, ("game_id", "number", "event"), entries)
    return copies


def _copy_records(ids, changes, chance):
    """Copies share their original's opening, and then go their own ways."""
    rows = list(_fields(m.Record, ids).values())
    seen = [list(m.Sighting.objects.filter(record=key).values_list("position", "number")) for key in ids]
    copies = []
    for index, change in changes:
        day, fingerprint = FIRST_DAY + timedelta(chance.randrange(DAYS)), chance.randbytes(16).hex()
        record = m.Record(**rows[index] | {"date": str(day), "fingerprint": fingerprint})
        for name, value in change.items():
            setattr(record, name, value)
        copies.append((index, record))
    m.Record.objects.bulk_create(record for _, record in copies)
    sightings = sorted(
        (position if number < _SHARED_OPENING else chance.getrandbits(62), record.id, number)
        for index, record in copies
        for position, number in seen[index]
    )
    engine().insert(m.Sighting._meta.db_table, ("position", "record_id", "number"), sightings)


def add_paperwork(crowd, size, chance):
    """Part of a unit."""
    player, at = persona("player"), clock.as_datetime(clock.wall())
    news = to_builtins(Ruling("challenge_declined", facts={"name": "架空"}))
    told = [player] * size.own_notices + chance.choices(crowd, k=size.notices)
    m.Notice.objects.bulk_create(
        m.Notice(member=each, ruling_data=news, at=at, is_read=True) for each in told
    )
    sent = {"kind": m.LetterKind.NEWS, "rulings_data": [news], "delivery": m.Delivery.SENT}
    m.Letter.objects.bulk_create(
        m.Letter(member=each, address=each.email, made_at=clock.wall(), **sent)
        for each in chance.choices(crowd, k=size.letters)
    )
    m.Letter.objects.filter(delivery=m.Delivery.WAITING).update(delivery=m.Delivery.SENT)
    officers = [persona(name) for name in ("administrator", "go_officer", "secretary", "director")]
    m.OfficerAct.objects.bulk_create(
        m.OfficerAct(officer=each, code="sheet_imported", facts={"file": "架空.csv", "added": 1})
        for each in chance.choices(officers, k=size.acts)
    )
    proposal = to_builtins(Proposal("go", False, "correspondence"))
    m.Challenge.objects.bulk_create(
        m.Challenge(challenger=each, proposal_data=proposal, is_timed=False)
        for each in chance.sample(crowd, size.challenges)
    )
