"""Zips to download: the club's games as records, and all that is kept about one member."""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model

from kiin.files.names import name_key
from kiin.referee.events import Said
from kiin.referee.match import chat_after
from kiin.services import games
from kiin.services.people.references import references
from kiin.storage.log import histories
from kiin.storage.models import Claim, Game, Member, OneTimeLink, RatingHistory, Received, SecondFactor

# In any other column the member is the officer who acted on somebody else.
_ABOUT_THE_MEMBER = ("member", "black", "white", "challenger", "winner", "uploader", "author")
_LEFT_OUT = (Claim, OneTimeLink, RatingHistory, Received, SecondFactor)
_SECRET_COLUMNS = ("password", "digest", "file")


def all_games() -> IO[bytes]:
    """On disk, as a large club's would not fit in memory."""
    return _zipped(Game.objects.order_by("id").values_list("id", flat=True), {})


def own_data(member: Member) -> IO[bytes]:
    played = list(games.played_by(member).values_list("id", flat=True))
    names = {member.name_key, *member.former_names.values_list("name_key", flat=True)}
    tables: defaultdict[str, list[object]] = defaultdict(list)
    naming: list[tuple[type[Model], str]] = [(Member, "id"), *references()]
    for model, field in naming:
        if model not in _LEFT_OUT and field in ("id", *_ABOUT_THE_MEMBER):
            columns = [
                each.attname for each in model._meta.concrete_fields if each.name not in _SECRET_COLUMNS
            ]
            tables[str(model._meta.model_name)] += model._default_manager.filter(**{field: member.id}).values(
                *columns
            )
    silence: tuple[Said, ...] = ()
    tables["chat"] = [
        {"game": game_id, "at": said.at, "text": said.text}
        for game_id, events in histories(played).items()
        for said in reduce(chat_after, events, silence)
        if said.text and name_key(said.author) in names
    ]
    text = json.dumps(
        {name: rows for name, rows in tables.items() if rows},
        cls=DjangoJSONEncoder,
        ensure_ascii=False,
        indent=1,
    )
    return _zipped(played, {"member.json": text})


def _zipped(game_ids: Iterable[int], files: dict[str, str]) -> IO[bytes]:
    file = TemporaryFile()  # noqa: SIM115
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
        for game_id in game_ids:
            record = games.record(game_id)
            archive.writestr(f"games/{record.file_name}", record.text)
    file.seek(0)
    return file
