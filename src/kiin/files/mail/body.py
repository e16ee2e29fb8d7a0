"""The text that a message shows its reader, without attachments or enclosed messages."""

from collections.abc import Iterator

from kiin.files.mail.charsets import text_of
from kiin.files.mail.html_text import html_to_text
from kiin.files.mail.parts import Part, printable, too_large
from kiin.rulings import refusal

_MOST_TEXT_BYTES = 500_000


def body_text(message: Part) -> str:
    """Raises Refused."""
    parts = list(_shown_parts(message))
    if sum(len(part.content) for part in parts) > _MOST_TEXT_BYTES:
        raise too_large()
    return "\n".join(map(_text, parts))


def _shown_parts(part: Part) -> Iterator[Part]:
    kind = part.get_content_type()
    if part.get_content_disposition() == "attachment":
        return
    if kind in ("text/plain", "text/html"):
        if not (part.depth and part.get_filename()):
            yield part
    elif kind == "multipart/alternative":
        # The plainest comes first. Some programs leave it empty.
        choices = (list(_shown_parts(child)) for child in part.children)
        yield from next((parts for parts in choices if any(each.content.strip() for each in parts)), [])
    elif kind.startswith("multipart/"):
        if not part.children:
            raise refusal("mail_unreadable")
        for child in part.children:
            yield from _shown_parts(child)


def _text(part: Part) -> str:
    try:
        text = text_of(part.content, part.get_content_charset())
    except UnicodeError:
        raise refusal("mail_unreadable") from None
    text = "\n".join(text.splitlines())
    if part.get_content_subtype() == "html":
        text = html_to_text(text)
    elif str(part.get_param("format")).lower() == "flowed":
        text = _unflowed(text, deletes_space=str(part.get_param("delsp")).lower() == "yes")
    return printable(text)


def _unflowed(text: str, deletes_space: bool) -> str:
    """RFC 3676: a line that ends in a space runs on into the next, if that is quoted as deeply."""
    pieces, running_depth = [], None
    for line in text.split("\n"):
        unquoted = line.lstrip(">")
        depth, words = len(line) - len(unquoted), unquoted.removeprefix(" ")
        if depth != running_depth or words == "-- ":
            pieces.append("\n" + ("> " if depth else ""))
        runs_on = words.endswith(" ") and words != "-- "
        pieces.append(words[:-1] if runs_on and deletes_space else words)
        running_depth = depth if runs_on else None
    return "".join(pieces)[1:]
