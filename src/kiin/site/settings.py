"""The settings that are the same for every club. `site.club` adds those of one data folder."""

import os
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Any

from kiin.mail.servers import Server
from kiin.services.limits import table
from kiin.site import static_files

KIIN_ENGINE: Any = None
KIIN_DEMO = False
KIIN_URL: str | None = None
# Links in mail start with this, and never with what a request says its host is.
KIIN_ADDRESS = ""
KIIN_MAIL: Server | Path | None = None
KIIN_MAILBOX: Server | None = None
KIIN_MAIL_FROM = ""
KIIN_MAIL_PLUS = True
KIIN_METRICS_TOKEN = ""
KIIN_BACKUP_COMMAND = ""
KIIN_LOW_DISK_MB = 0
KIIN_FOLDER = Path()
KIIN_UNSENT_MAIL = Path()
KIIN_PROXIES: tuple[IPv4Network | IPv6Network, ...] = ()
KIIN_RATE_LIMITS = os.environ.get("KIIN_RATE_LIMITS") != "off"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "kiin.storage",
    "kiin.web",
    "kiin.web.calendar",
    "kiin.web.conduct",
    "kiin.web.editions",
    "kiin.web.installing",
    "kiin.web.league",
    "kiin.web.ledger",
    "kiin.web.library",
    "kiin.web.mail",
    "kiin.web.people",
    "kiin.web.ranks",
    "kiin.web.second_factor",
]
# Signing in needs these two apps, and none of their tables.
MIGRATION_MODULES = {"auth": None, "contenttypes": None}

MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "kiin.web.middleware.never_cached",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "kiin.site.inspection.storable_only",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "kiin.web.conduct.middleware.SuspensionPage",
    "kiin.web.middleware.RefusalPage",
    "kiin.web.limits.middleware.RateLimits",
    "kiin.web.editions.middleware.BooksInUse",
]
ROOT_URLCONF = "kiin.site.urls"
APPEND_SLASH = False
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "kiin.web.tags",
                "kiin.web.board_tags",
                "kiin.web.news",
                "kiin.web.conduct.tags",
                "kiin.web.editions.tags",
                "kiin.web.league.tags",
                "kiin.web.ledger.tags",
                "kiin.web.library.tags",
                "kiin.web.ranks.tags",
            ],
        },
    }
]

AUTH_USER_MODEL = "kiin.Member"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
# Each session holds this name, so a change of it signs everybody out.
AUTHENTICATION_BACKENDS = ["kiin.web.sign_in_backend.SignInBackend"]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "lobby"
SESSION_ENGINE = "kiin.storage.sessions"
SESSION_COOKIE_AGE = 90 * 24 * 3600
CSRF_FAILURE_VIEW = "kiin.web.views.errors.stale_form"
DATA_UPLOAD_MAX_MEMORY_SIZE = table.BODY_BYTES

# The club's own language and time zone replace these once its data is open.
LANGUAGE_CODE = "ja"
LANGUAGES = [("ja", "日本語"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
TIME_ZONE = "Asia/Tokyo"

# Pages name each file under the version, where a browser keeps it for good. Without one, it asks each time.
_version = static_files.version()
STATIC_URL = f"/static/{_version}/"
STATICFILES_DIRS = [(_version, static_files.FOLDER)]
WHITENOISE_STATIC_PREFIX = "/static/"
WHITENOISE_IMMUTABLE_FILE_TEST = f"^{STATIC_URL}"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0
