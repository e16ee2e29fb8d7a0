"""HTML mail as plain lines, with `> ` before whatever its markup calls a quotation or a signature."""

import re
from html.parser import HTMLParser

from kiin.rulings import refusal

_DEEPEST = 200
_BLOCKS = re.compile("p|div|blockquote|pre|li|ul|ol|tr|table|h[1-6]|dd|dt|section|article|footer|address")
_NEVER_CLOSED = re.compile("br|hr|img|meta|link|input|wbr|col|area|base|source")
_CLOSED_BY_THE_NEXT = frozenset({"p", "li", "td", "tr", "dd", "dt"})
_UNSEEN = frozenset({"style", "script", "title", "template", "del", "s", "strike"})
_UNSEEN_STYLE = re.compile(r"display: ?none|line-through", re.I)
_NOT_OWN = re.compile("signature|yahoo_quoted|moz-forward-container|moz-cite-prefix|protonmail_quote", re.I)


def html_to_text(html: str) -> str:
    """Raises Refused."""
    reader = _Reader()
    try:
        # `close` takes quadratic time over unfinished tags. A last tag flushes the text as well.
        reader.feed(html + "<br>")
    except AssertionError:  # how the parser rejects an unknown `<![`
        raise refusal("mail_unreadable") from None
    reader.end_line()
    return "\n".join(reader.lines)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._words: list[str] = []
        # Each open tag, with the roles that it and those around it give their text.
        self._open: list[tuple[str, frozenset[str]]] = [("", frozenset())]

    @property
    def _roles(self) -> frozenset[str]:
        return self._open[-1][1]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        role = _role(tag, {name: value or "" for name, value in attrs})
        if tag in ("br", "hr") or role == "quoted" or _BLOCKS.fullmatch(tag):
            self.end_line(even_if_empty=tag == "br")
        if tag == "hr" and not self._roles & {"quoted", "unseen"}:
            self.lines.append("_" * 32)
        if _NEVER_CLOSED.fullmatch(tag):
            return
        if tag in _CLOSED_BY_THE_NEXT and self._open[-1][0] == tag:
            self._open.pop()
        if len(self._open) > _DEEPEST:
            raise refusal("mail_too_deep")
        self._open.append((tag, self._roles | {role}))

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth][0] == tag:
                ends_quote = "quoted" in self._roles - self._open[depth - 1][1]
                if ends_quote or _BLOCKS.fullmatch(tag):
                    self.end_line()
                if ends_quote:
                    self.lines.append("")
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        if "unseen" in self._roles:
            return
        first, *others = data.split("\n") if "pre" in self._roles else [data]
        self._words.append(first)
        for line in others:
            self.end_line(even_if_empty=True)
            self._words.append(line)

    def end_line(self, even_if_empty: bool = False) -> None:
        line = re.sub(r"[ \t\r\n\xa0]+", " ", "".join(self._words))
        self._words.clear()
        if line.strip(" ") or even_if_empty:
            self.lines.append(("> " if "quoted" in self._roles else "") + line.strip(" "))


def _role(tag: str, attributes: dict[str, str]) -> str:
    if tag in _UNSEEN or _UNSEEN_STYLE.search(attributes.get("style", "")):
        return "unseen"
    names = f"{attributes.get('class', '')} {attributes.get('id', '')}"
    if tag in ("blockquote", "q") or _NOT_OWN.search(names):
        return "quoted"
    return "pre" if tag == "pre" else ""
