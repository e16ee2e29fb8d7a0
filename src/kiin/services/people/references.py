"""Every column that names a member, found from the models so that a new one is not forgotten."""

from collections.abc import Iterator

from django.apps import apps
from django.db.models import Model

from kiin.storage.models import Member


def references() -> Iterator[tuple[type[Model], str]]:
    for model in apps.get_app_config("kiin").get_models(include_auto_created=True):
        for field in model._meta.concrete_fields:
            if field.related_model is Member:
                yield model, field.name
