"""Finding a reply's tokens in its headers, and keeping them out of its text."""

import re
import unicodedata
from collections.abc import Iterable

from kiin.files.mail.parts import Part

TOKEN = re.compile("kn[a-z2-7]{24}", re.I)

_RECIPIENTS = ("To", "Cc", "Delivered-To", "X-Original-To")
_OVERLAPPING = re.compile(f"(?=({TOKEN.pattern}))")
_GAP = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff\-_=>|.,/・]")
_ENGLISH_WORD = re.compile("kn(?:ow|ew|ight|ock|ee|ife|ot|ack)")
_BLOT = "〓"


def tokens_of(message: Part) -> tuple[str, ...]:
    """The likeliest to be the one answered comes first."""
    addresses = [address for name in _RECIPIENTS for address in message.addresses(name)]
    subject = message.subject
    # A folded subject may have a space inside the token.
    found = tokens_in([*addresses, subject]) + _folded_tokens(subject)
    found += tokens_in([message.header("In-Reply-To")])
    found += reversed(tokens_in([message.header("References")]))
    return tuple(dict.fromkeys(found))


def tokens_in(texts: Iterable[str]) -> list[str]:
    return [token.lower() for text in texts for token in TOKEN.findall(text) if token.isascii()]


def without_tokens(text: str, known: Iterable[str] = ()) -> str:
    """With whatever could be a token blotted out, however it is spaced, wrapped or widened."""
    letters, places = _closed_up(text)
    certain, kept, done = set(known), [], 0
    for found in _OVERLAPPING.finditer(letters):
        start, end = places[found.start(1)], places[found.end(1) - 1] + 1
        if found[1] in certain or not _is_prose(text, start, end):
            if start >= done:
                kept += [text[done:start], _BLOT]
            done = end
    return "".join(kept) + text[done:]


def _folded_tokens(subject: str) -> list[str]:
    return tokens_in(each.replace(" ", "") for each in re.findall(r"\[([^\[\]]*)\]", subject))


def _closed_up(text: str) -> tuple[str, list[int]]:
    """The text in plain lower case without its gaps, and where each letter came from."""
    letters, places = [], []
    for place, written in enumerate(text):
        for letter in unicodedata.normalize("NFKC", written).lower():
            if not _GAP.match(letter):
                letters.append(letter)
                places.append(place)
    return "".join(letters), places


def _is_prose(text: str, start: int, end: int) -> bool:
    """Without its spaces, “I know that you are a very strong player” has a token's shape too."""
    before = text[start - 1 : start]
    is_in_word = (before.isascii() and before.isalpha()) or _ENGLISH_WORD.match(text[start:end].lower())
    return bool(is_in_word) and len(text[start:end].split()) >= 3
