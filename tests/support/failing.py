"""Making the shared club's database refuse one game's events, as a full disk would."""

from contextlib import contextmanager

from django.db import connection

_REFUSING = {
    "sqlite": [
        """CREATE TRIGGER refusing BEFORE INSERT ON kiin_logentry WHEN NEW.game_id = {game}
        BEGIN SELECT json('no room'); END"""
    ],
    "postgresql": [
        """CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN RAISE disk_full; END'""",
        """CREATE TRIGGER refusing BEFORE INSERT ON kiin_logentry FOR EACH ROW WHEN (NEW.game_id = {game})
        EXECUTE FUNCTION refuse()""",
    ],
}
_RELENTING = {"sqlite": ["DROP TRIGGER refusing"], "postgresql": ["DROP TRIGGER refusing ON kiin_logentry"]}


@contextmanager
def refusing_writes(club, game):
    def execute(statements):
        with connection.cursor() as cursor:
            for statement in statements[connection.vendor]:
                cursor.execute(statement.format(game=game.id))

    club.change(lambda: execute(_REFUSING))
    try:
        yield
    finally:
        club.change(lambda: execute(_RELENTING))
