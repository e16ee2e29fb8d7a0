"""The environment's variables, and the settings for running unattended that come from them."""

from collections.abc import Mapping

from kiin.rulings import refusal

KNOWN = (
    "KIIN_BACKUP_COMMAND",
    "KIIN_DATA",
    "KIIN_DATABASE_URL",
    "KIIN_LOG_LEVEL",
    "KIIN_LOW_DISK_MB",
    "KIIN_MAILBOX_URL",
    "KIIN_MAIL_FROM",
    "KIIN_MAIL_PLUS",
    "KIIN_MAIL_URL",
    "KIIN_METRICS_TOKEN",
    "KIIN_PROXY",
    "KIIN_RATE_LIMITS",
    "KIIN_URL",
    "KIIN_WORKERS",
)
_LEVELS = ("debug", "info", "warning", "error")
_SHORTEST_TOKEN = 16


def running_settings(environment: Mapping[str, str]) -> dict[str, object]:
    """Raises Refused."""
    level = (environment.get("KIIN_LOG_LEVEL") or "info").lower()
    if level not in _LEVELS:
        raise refusal("bad_log_level", levels=", ".join(_LEVELS))
    if environment.get("KIIN_RATE_LIMITS", "") not in ("", "on", "off"):
        raise refusal("bad_rate_limits")
    token = environment.get("KIIN_METRICS_TOKEN", "").strip()
    if 0 < len(token) < _SHORTEST_TOKEN:
        raise refusal("short_metrics_token", least=_SHORTEST_TOKEN)
    try:
        megabytes = int(environment.get("KIIN_LOW_DISK_MB") or 500)
    except ValueError:
        raise refusal("bad_low_disk") from None
    return {
        "LOGGING": _logging(level.upper()),
        "KIIN_METRICS_TOKEN": token,
        "KIIN_LOW_DISK_MB": megabytes,
        "KIIN_BACKUP_COMMAND": environment.get("KIIN_BACKUP_COMMAND", ""),
    }


def _logging(level: str) -> dict[str, object]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"lines": {"()": "kiin.site.logs.lines.Lines"}},
        "filters": {"repeats": {"()": "kiin.site.logs.repeats.Repeats"}},
        "handlers": {
            "terminal": {
                "class": "logging.StreamHandler",
                "level": level,
                "formatter": "lines",
                "filters": ["repeats"],
            }
        },
        # Below this, libraries tell of what they send and receive, passwords included.
        "root": {"handlers": ["terminal"], "level": "WARNING"},
        "loggers": {
            "kiin": {"level": level},
            # A refusal is no fault of the server.
            "django": {"handlers": [], "level": "ERROR"},
            "django.security": {"level": "CRITICAL"},
        },
    }
