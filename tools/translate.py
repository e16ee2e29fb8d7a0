"""Bring the Japanese catalogues up to date with the source, and compile them.

Usage: python tools/translate.py [DOMAIN...]

New English phrases appear in the `.po` file with an empty translation. Fill them in and run this again.
"""

import io
import sys
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract
from django.conf import settings
from django.utils.translation.template import templatize

PACKAGE = Path(__file__).parent.parent / "src" / "kiin"
KEYWORDS = {"phrase": None, "_": None, "gettext": None, "gettext_lazy": None, "pgettext": ((1, "c"), 2)}

# Each domain's package, and the files in it that hold its phrases.
DOMAINS = {
    "rulings": ("presentation", ["wording/*.py"]),
    "league": ("presentation", ["wording/league/*.py"]),
    "people": ("presentation", ["wording/people/*.py"]),
    "django-calendar": ("web/calendar", ["*.py", "templates/**/*.html"]),
    "django-installing": ("web/installing", ["*.py", "templates/**/*.html"]),
    "django-conduct": ("web/conduct", ["*.py", "templates/**/*.html"]),
    "django-second-factor": ("web/second_factor", ["*.py", "templates/**/*.html"]),
    "django-people": ("web/people", ["*.py", "templates/**/*.html"]),
    "limits": ("presentation", ["wording/limits/*.py"]),
    "replies": ("presentation", ["wording/replies/*.py"]),
    "running": ("presentation", ["wording/running/*.py"]),
    "ranks": ("presentation", ["wording/ranks/*.py"]),
    "titles": ("presentation", ["wording/titles/*.py"]),
    "chushogi": ("presentation", ["wording/chushogi/*.py"]),
    "ledger": ("presentation", ["wording/ledger/*.py"]),
    "editions": ("presentation", ["wording/editions/*.py"]),
    "printing": ("presentation", ["printing/*.py"]),
    "diagrams": ("presentation", ["diagrams/*.py"]),
    "board": ("presentation", ["board_words.py"]),
    "letters": ("presentation", ["letters/*.py"]),
    "records": ("presentation", ["record_*.py"]),
    "sheets": ("presentation", ["sheet_*.py"]),
    "terminal": ("presentation", ["terminal.py"]),
    "django": ("web", ["*.py", "forms/*.py", "views/*.py", "templates/**/*.html"]),
    "django-ledger": ("web/ledger", ["**/*.py", "templates/**/*.html"]),
    "django-editions": ("web/editions", ["*.py", "templates/**/*.html"]),
    "django-mail": ("web/mail", ["*.py", "templates/**/*.html"]),
    "django-league": ("web/league", ["**/*.py", "templates/**/*.html"]),
    "django-library": ("web/library", ["**/*.py", "templates/**/*.html"]),
    "django-ranks": ("web/ranks", ["**/*.py", "templates/**/*.html"]),
}


def catalogue_path(domain: str) -> Path:
    """Django wants every app's catalogue to have the one name."""
    return PACKAGE / DOMAINS[domain][0] / "locale" / "ja" / "LC_MESSAGES" / f"{domain.partition('-')[0]}.po"


def phrases(domain: str) -> list[tuple[str, str | None]]:
    """Each English phrase with its context, in the order of the source."""
    if not settings.configured:
        settings.configure()
    package, patterns = DOMAINS[domain]
    found = {}
    for path in sorted(path for pattern in patterns for path in (PACKAGE / package).glob(pattern)):
        source = path.read_text(encoding="utf-8")
        if path.suffix == ".html":
            source = "\n".join(line.strip() for line in templatize(source).splitlines())
        for _, english, _, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
            found[english, context] = None
    return list(found)


def updated(domain: str) -> Catalog:
    """The catalogue of the source's present phrases, with the translations that exist."""
    path = catalogue_path(domain)
    known = pofile.read_po(io.BytesIO(path.read_bytes() if path.exists() else b""))
    catalogue = Catalog("ja", domain, project="Kiin", fuzzy=False, header_comment="")
    catalogue.creation_date = known.creation_date
    catalogue.revision_date = known.creation_date
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = catalogue.version = (
        ""
    )
    for english, context in phrases(domain):
        old = known.get(english, context)
        catalogue.add(english, old.string if old else "", context=context)
    return catalogue


def main() -> int:
    missing = 0
    for domain in sys.argv[1:] or DOMAINS:
        catalogue, path = updated(domain), catalogue_path(domain)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as text, path.with_suffix(".mo").open("wb") as compiled:
            pofile.write_po(text, catalogue, width=0, no_location=True)
            mofile.write_mo(compiled, catalogue)
        for message in catalogue:
            if message.id and not message.string:
                print(f"{domain}: not translated: {message.id}")
                missing += 1
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
