"""What is in the kept clubs, and whether this version can still read all of it."""

import json
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import pytest
from django.apps import apps
from django.db import connections
from django.test import override_settings

from kiin.catalogue import GAMES
from kiin.catalogue.editions import SHELVES
from kiin.presentation.wording import sentence
from kiin.referee.events import Event
from kiin.rulings import Ruling
from kiin.services import second_factor
from kiin.services.mail import tokens
from kiin.storage import backup, models, schema
from kiin.storage.engines.transfer import FILE, attached

KEPT = sorted((Path(__file__).parents[1] / "kept_clubs").glob("*.zip"))
# No row of these outlasts the process that made it by more than some hours.
PASSING = {"Presence", "Process", "RankRebuildDue", "Readings", "Signal", "UploadPiece"}
MODELS = [each for each in apps.get_app_config("kiin").get_models() if each.__name__ not in PASSING]


@contextmanager
def upgraded(kept):
    with backup.unpacked(kept) as folder, attached(folder):
        if schema.taken(FILE) != schema.newest():
            schema.migrate(FILE, schema.newest())
        yield folder


def rows(model):
    return model._base_manager.using(FILE).all()


def test_the_newest_kept_club_has_every_table_event_and_book():
    """If not, add to tools/club_history.py, and run tools/keep_club.py."""
    with upgraded(KEPT[-1]):
        assert [model.__name__ for model in MODELS if not rows(model).exists()] == []
        assert {json.loads(each.event)["type"] for each in rows(models.LogEntry)} == {
            each.__struct_config__.tag for each in get_args(Event)
        }
        assert {each.terms.book for each in rows(models.Game)} == {
            book for kind in GAMES.values() for book in kind.books
        }
        assert {each.book for each in rows(models.StoredEdition)} == set(SHELVES)


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)
def test_all_the_json_of_a_kept_club_is_read_and_its_rulings_are_worded(kept):
    with upgraded(kept):
        assert all(each.edition.number == each.number for each in rows(models.StoredEdition))
        values = [
            getattr(row, name)
            for model in MODELS
            for field in model._meta.fields
            if (name := field.name.removesuffix("_data")) != field.name and hasattr(model, name)
            for row in rows(model)
        ]
    singles = (each for value in values for each in (value if isinstance(value, list) else [value]))
    rulings = {each.code: each for each in singles if isinstance(each, Ruling)}
    assert len(rulings) > 20
    assert [code for code, ruling in rulings.items() if sentence(ruling, "ja") in ("", code)] == []


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)
def test_a_letter_s_reply_address_and_an_authenticator_app_outlast_an_upgrade(kept):
    facts = json.loads(kept.with_suffix(".json").read_text(encoding="utf-8"))
    with upgraded(kept) as folder, override_settings(SECRET_KEY=(folder / "secret.key").read_text()):
        assert facts["reply_token"] in map(tokens.token, rows(models.Letter))
        assert second_factor.seed_of(rows(models.SecondFactor).get().salt) == facts["app_seed"]


@pytest.mark.thorough
def test_a_new_club_has_the_tables_that_the_migrations_would_give_it(tmp_path_factory):
    def shape(make):
        with attached(tmp_path_factory.mktemp("tables")):
            make()
            look = connections[FILE].introspection
            with connections[FILE].cursor() as cursor:
                return schema.taken(FILE), {
                    table: (
                        sorted(look.get_table_description(cursor, table)),
                        sorted(map(str, look.get_constraints(cursor, table).values())),
                    )
                    for table in look.table_names()
                }

    assert shape(lambda: schema.create(FILE)) == shape(lambda: schema.migrate(FILE, schema.newest()))
