"""Every column that names a member, found from the models so that a new one is not forgotten."""

from collections.abc import Iterator

from django.apps import apps
from django.db.models import ForeignKey, Model

from kiin.storage.models import Member


def references(only: object = None) -> Iterator[tuple[type[Model], str]]:
    """`only` chooses them by what a deletion does to them, such as PROTECT."""
    for model in apps.get_app_config("kiin").get_models(include_auto_created=True):
        for field in model._meta.concrete_fields:
            if (
                isinstance(field, ForeignKey)
                and field.related_model is Member
                and only in (None, field.remote_field.on_delete)
            ):
                yield model, field.name
