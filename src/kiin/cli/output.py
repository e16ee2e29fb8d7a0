"""What the commands share in speaking to a terminal."""

import os

from kiin.presentation.language import Language


def terminal_language() -> Language:
    """Japanese where the locale asks for it, else English."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return "ja" if locale.startswith("ja") else "en"
