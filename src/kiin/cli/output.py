"""What the commands share in speaking to a terminal."""

import os

import click

from kiin.presentation.language import Language, language_of, translate
from kiin.presentation.terminal import DOMAIN


def terminal_language() -> Language:
    """Japanese where the locale asks for it, else English."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return language_of(locale)


def say(english: str, **values: object) -> None:
    click.echo(translate(DOMAIN, terminal_language(), english).format_map(values))
