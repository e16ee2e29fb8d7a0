"""Moving SQLite's write-ahead log into the database file."""

import logging
import sqlite3
from contextlib import closing

from django.db import DatabaseError, connection, transaction

logger = logging.getLogger(__name__)


def checkpoint() -> None:
    """Checkpoints while holding the write lock. Automatic checkpoints are off.

    Before 3.51.3, SQLite can corrupt a database when a checkpoint races with another connection's write or
    checkpoint. A connection cannot checkpoint inside its own transaction, so a second one does.
    """
    try:
        with transaction.atomic(), closing(sqlite3.connect(connection.settings_dict["NAME"])) as second:
            second.execute("PRAGMA wal_checkpoint(PASSIVE)")
    except (sqlite3.Error, DatabaseError):
        logger.exception("A checkpoint failed. Nothing is lost, and it will be tried again")
