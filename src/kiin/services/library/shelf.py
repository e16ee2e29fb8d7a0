"""Putting records in the library, reading them, and taking them out."""

from django.db.models import QuerySet
from msgspec.structs import replace

from kiin.catalogue import game_kind
from kiin.files.names import name_key
from kiin.files.record_tree import RefusedGame, UploadedGame, read_tree, read_upload
from kiin.records.protocol import Unreadable
from kiin.records.tree import GameTree
from kiin.referee.state import FINISHED
from kiin.rulings import Ruling, refusal
from kiin.services import games
from kiin.services.conduct import moderators
from kiin.services.library.quota import size_of
from kiin.services.store import writer
from kiin.storage.models import Attachment, Game, Member, Record, Role, Sighting

# Different people may well play the same shorter game.
_MOVES_THAT_IDENTIFY = 30
_LONGEST_DETAIL = 200
# Folding can lengthen a name many times over, and PostgreSQL limits what an index takes.
_LONGEST_KEY = 400


def cards() -> QuerySet[Record]:
    """Newest first."""
    records = Record.objects.defer("text").select_related("source__black", "source__white")
    return records.order_by("-date", "-id")


def listed() -> QuerySet[Record]:
    """A league game that has been reopened is left out until it ends again."""
    reopened = Record.objects.filter(source__phase__in=games.UNFINISHED)
    return cards().exclude(id__in=reopened.values("id"))


def find(record_id: int) -> Record:
    record = cards().filter(id=record_id).first()
    if record and not (record.source and record.source.phase in games.UNFINISHED):
        return record
    raise refusal("no_such_record")


def written(record: Record) -> games.Record:
    if record.source_id:
        return games.record(record.source_id)
    kind = game_kind(record.game).record
    return games.Record(f"kiin-record-{record.id}.{kind.suffix}", kind.media_type, record.text)


def tree_of(record: Record) -> GameTree:
    tree = read_tree(written(record).text, record.rules)
    if record.source:
        # Reading would take the end of a name such as 松初段 for a rank.
        tree.details = replace(tree.details, black=record.names[0], white=record.names[1])
    return tree


def add(uploader: Member, game: UploadedGame, rules: str) -> tuple[Record, bool]:
    """Part of a unit. Answers the record, and whether it is new to the library."""
    details = game.details
    black, white, event, result = (
        (text or "")[:_LONGEST_DETAIL]
        for text in (details.black, details.white, details.event, details.result)
    )
    keys = [name_key(black), name_key(white)]
    # Most games are new, and the plain query that tells so costs a fifth of the full one.
    is_known = Record.objects.filter(fingerprint=game.fingerprint).exists()
    for known in listed().filter(fingerprint=game.fingerprint) if is_known else ():
        if _is_copy(game, keys, known) and _holds_annotations(known, game):
            return known, False
    record = Record.objects.create(
        **_summary(game),
        uploader=uploader,
        rules=rules,
        result=result,
        black=black,
        white=white,
        event=event,
        black_key=keys[0][:_LONGEST_KEY],
        white_key=keys[1][:_LONGEST_KEY],
        event_key=name_key(event)[:_LONGEST_KEY],
        file=game.file[-_LONGEST_DETAIL:],
        size=size_of(game),
        text=game.text,
    )
    Sighting.add_all(record, game.positions)
    return record, True


def _is_copy(game: UploadedGame, keys: list[str], known: Record) -> bool:
    """A record that names its players is kept beside one that does not."""
    known_keys = [*map(name_key, known.names)]
    if len(game.moves) >= _MOVES_THAT_IDENTIFY:
        return any(known_keys) or not any(keys)
    if not any(keys):
        return known.text == game.text
    told = zip((game.details.date, game.details.winner), (known.date, known.winner), strict=True)
    return known_keys == keys and all(new == old for new, old in told if new and old)


def shelve(game_id: int) -> int:
    """Makes or renews a finished club game's card, and answers its id. Raises Refused or Unreadable."""
    state = games.read(game_id).state
    if state.phase != FINISHED:
        raise refusal("no_such_record")
    if known := Record.objects.filter(source=game_id, seq=state.seq).values_list("id", flat=True).first():
        return known
    text, rules = games.record(game_id), state.terms.book
    game = next(read_upload(text.file_name, text.text.encode(), "utf-8", rules))
    if isinstance(game, RefusedGame):
        raise Unreadable(game.fault.code, game.fault.line, **game.fault.facts)
    card = {**_summary(game), "seq": state.seq, "rules": rules}

    def unit() -> int:
        record, _ = Record.objects.update_or_create(source_id=game_id, defaults=card)
        record.sightings.all().delete()
        Sighting.add_all(record, game.positions)
        return record.id

    return writer.run(unit)


def unshelved() -> list[int]:
    return list(Game.objects.filter(phase=FINISHED, card=None).values_list("id", flat=True))


def may_remove(member: Member, record: Record) -> bool:
    return not record.source_id and (record.uploader_id == member.id or bool(member.roles & moderators.ROLES))


def remove(member: Member, record_id: int) -> None:
    def unit() -> None:
        record = find(record_id)
        if not may_remove(member, record):
            raise refusal("not_your_record")
        if Role.ADMINISTRATOR not in member.roles and Attachment.objects.filter(record=record).exists():
            raise refusal("record_attached")
        if record.uploader_id != member.id:
            moderators.record_act(member, Ruling("upload_removed", facts={"record": record_id}))
        record.delete()

    writer.run(unit)


def _holds_annotations(known: Record, game: UploadedGame) -> bool:
    """Reading a record holds the writer, so the usual duplicates are told without."""
    return not game.annotations or known.text == game.text or game.annotations <= tree_of(known).annotations()


def _summary(game: UploadedGame) -> dict[str, str | int]:
    return {
        "game": game.game,
        "fingerprint": game.fingerprint,
        "moves": len(game.moves),
        "date": game.details.date or "",
        "winner": game.details.winner or "",
    }
