"""Making the shared club's database fail at one game's events."""

from contextlib import contextmanager

from django.db import connection

_FUNCTION = "CREATE FUNCTION failing() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {}; RETURN NEW; END'"
_UNDOING = {"sqlite": "DROP TRIGGER failing", "postgresql": "DROP FUNCTION failing CASCADE"}


def refusing_writes(club, game):
    """As a full disk would."""
    trigger = (
        f"CREATE TRIGGER failing BEFORE INSERT ON kiin_logentry FOR EACH ROW WHEN (NEW.game_id = {game.id})"
    )
    if connection.vendor == "sqlite":
        return _failing(club, f"{trigger} BEGIN SELECT json('no room'); END")
    return _failing(club, _FUNCTION.format("RAISE disk_full"), f"{trigger} EXECUTE FUNCTION failing()")


def hanging_up_at_commit(club, game):
    """PostgreSQL only."""
    return _failing(
        club,
        _FUNCTION.format("PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1)"),
        "CREATE CONSTRAINT TRIGGER failing AFTER INSERT ON kiin_logentry INITIALLY DEFERRED"
        f" FOR EACH ROW WHEN (NEW.game_id = {game.id}) EXECUTE FUNCTION failing()",
    )


@contextmanager
def _failing(club, *statements):
    def execute(*statements):
        with connection.cursor() as cursor:
            for statement in statements:
                cursor.execute(statement)

    club.change(lambda: execute(*statements))
    try:
        yield
    finally:
        club.change(lambda: execute(_UNDOING[connection.vendor]))
