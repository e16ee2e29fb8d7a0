"""Which version a database's tables are of, and bringing them up to another."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module

from django.apps import apps
from django.db import connections
from django.db.models import Model

from kiin.rulings import refusal

Step = tuple[str, str]  # an app's label, and the name of one of its migrations

# The apps that have tables. The settings turn off the migrations of the others.
_PACKAGES = {"kiin": "kiin.storage.migrations", "sessions": "django.contrib.sessions.migrations"}


def newest() -> set[Step]:
    """By the files' names. Django's own loader would import them, at the start of every command."""
    return {
        (app, module.name)
        for app, package in _PACKAGES.items()
        for module in pkgutil.iter_modules(import_module(package).__path__)
    }


def known(steps: Iterable[Step]) -> set[Step]:
    """Raises Refused if a later Kiin has taken one of them. It needs no open club."""
    own = {step for step in steps if step[0] in _PACKAGES}
    if own - newest():
        raise refusal("data_is_newer")
    return own


def taken(alias: str) -> set[Step]:
    """Raises Refused."""
    from django.db.migrations.recorder import MigrationRecorder

    return known(MigrationRecorder(connections[alias]).applied_migrations())


def create(alias: str) -> list[type[Model]]:
    """The newest tables, all or none, straight from the models. Replaying the migrations takes seconds."""
    from django.db.migrations.recorder import MigrationRecorder

    recorder = MigrationRecorder(connections[alias])
    recorder.ensure_schema()
    with connections[alias].schema_editor() as editor:
        for model in apps.get_models():
            if model._meta.app_label in _PACKAGES:
                editor.create_model(model)
        for step in sorted(newest()):
            recorder.record_applied(*step)
    return _stored(apps.get_models(include_auto_created=True))


def migrate(alias: str, steps: set[Step]) -> list[type[Model]]:
    """Takes whichever of the steps it has not yet, and answers the tables as they then are."""
    from django.db.migrations.executor import MigrationExecutor

    executor = MigrationExecutor(connections[alias])
    nodes = executor.loader.graph.node_map
    last = sorted(step for step in steps if not any(child.key in steps for child in nodes[step].children))
    return _stored(executor.migrate(last).apps.get_models(include_auto_created=True))


def _stored(models: Iterable[type[Model]]) -> list[type[Model]]:
    return [model for model in models if model._meta.app_label in _PACKAGES]
