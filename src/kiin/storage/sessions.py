"""Django's sessions, stored under a digest of their keys, so that a copy of the database signs nobody in."""

import hashlib
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import connection
from django.utils import timezone

from kiin.storage.asking import ask

_COLUMN_WIDTH = 40
_UNEXPIRED = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


def _digest(key: str | None) -> str:
    return hashlib.sha256((key or "").encode(errors="replace")).hexdigest()[:_COLUMN_WIDTH]


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> AbstractBaseSession | None:
        """Every page and socket asks this, and building the query would cost more than running it."""
        key, now = _digest(self.session_key), connection.ops.adapt_datetimefield_value(timezone.now())
        for (data,) in ask(_UNEXPIRED, key, now):
            return self.model(session_key=key, session_data=data)
        self._session_key = None
        return None

    def exists(self, session_key: str) -> bool:
        return super().exists(_digest(session_key))

    def create_model_instance(self, data: dict[str, Any]) -> AbstractBaseSession:
        session = super().create_model_instance(data)
        session.session_key = _digest(session.session_key)
        return session

    def delete(self, session_key: str | None = None) -> None:
        super().delete(_digest(session_key or self.session_key))
