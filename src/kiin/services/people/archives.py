"""Zips to download: the club's games as records, and all that is kept about one member."""

import json
from collections import defaultdict
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model

from kiin.files.names import name_key
from kiin.referee.match import Match
from kiin.services import games
from kiin.services.people.references import references
from kiin.storage.models import (
    Claim,
    Game,
    Member,
    OneTimeLink,
    RatingHistory,
    RatingTimeline,
    Received,
    SecondFactor,
    Tenure,
)

# In any other column the member is the officer who acted on somebody else.
_ABOUT_THE_MEMBER = ("member", "black", "white", "challenger", "winner", "uploader", "author")
_LEFT_OUT = (Claim, OneTimeLink, RatingHistory, RatingTimeline, Received, SecondFactor, Tenure)
_SECRET_COLUMNS = ("password", "digest", "file")


def all_games() -> IO[bytes]:
    """On disk, as a large club's would not fit in memory."""
    file = TemporaryFile()  # noqa: SIM115
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for game, match in games.read_all(games.listed().reverse().iterator()):
            _add_record(archive, game, match)
    file.seek(0)
    return file


def own_data(member: Member) -> IO[bytes]:
    names = {member.name_key, *member.former_names.values_list("name_key", flat=True)}
    file, tables = TemporaryFile(), _rows_about(member)  # noqa: SIM115
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for game, match in games.read_all(games.played_by(member).iterator()):
            _add_record(archive, game, match)
            own = (said for said in match.chat if said.text and name_key(said.author) in names)
            tables["chat"] += ({"game": game.id, "at": said.at, "text": said.text} for said in own)
        filled = {name: rows for name, rows in tables.items() if rows}
        archive.writestr(
            "member.json", json.dumps(filled, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
        )
    file.seek(0)
    return file


def _rows_about(member: Member) -> defaultdict[str, list[object]]:
    tables: defaultdict[str, list[object]] = defaultdict(list)
    naming: list[tuple[type[Model], str]] = [(Member, "id"), *references()]
    for model, field in naming:
        if model not in _LEFT_OUT and field in ("id", *_ABOUT_THE_MEMBER):
            columns = [
                each.attname for each in model._meta.concrete_fields if each.name not in _SECRET_COLUMNS
            ]
            rows = model._default_manager.filter(**{field: member.id})
            tables[str(model._meta.model_name)] += rows.order_by("pk").values(*columns)
    return tables


def _add_record(archive: ZipFile, game: Game, match: Match) -> None:
    record = games.record_of(game, match)
    archive.writestr(f"games/{record.file_name}", record.text)
