"""Setting a draft as plain text and as HTML. Mail programs keep only styles that are inline."""

from html import escape
from typing import assert_never

from kiin.presentation.letters import draft as d

_PAGE = (
    "max-width:30em;margin:0 auto;padding:12px;background:#fffdf7;color:#26211a;"
    "font:17px/1.7 sans-serif;overflow-wrap:anywhere"
)
_FAINT = "color:#645a4a;font-size:14px"


def as_text(draft: d.Draft) -> str:
    return "\n\n".join(filter(None, map(_text, draft.blocks)))


def as_html(draft: d.Draft, language: str, first_line: str, last_line: str, picture_address: str) -> str:
    first, last = (
        f'<p style="{_FAINT};text-align:center">{escape(line)}</p>' for line in (first_line, last_line)
    )
    body = "\n".join(_html(block, picture_address) for block in draft.blocks)
    return (
        f'<!doctype html><html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1"></head>'
        f'<body style="margin:0"><div style="{_PAGE}">\n{first}\n{body}\n{last}\n</div></body></html>'
    )


def _text(block: d.Block) -> str:
    match block:
        case d.Headline(text):
            return f"■ {text}"
        case d.Paragraph(text, aside):
            return f"{text}\n［{aside}］" if aside else text
        case d.Quote(label, text):
            return "\n".join([f"【{label}】", *(f"　{line}" for line in text.splitlines())])
        case d.Listing(label, lines):
            return "\n".join([f"【{label}】", *lines])
        case d.Board():
            return block.diagram
        case d.Link(label, address):
            return f"{label}\n{address}"
        case d.File():
            return ""
        case _:
            assert_never(block)


def _html(block: d.Block, picture_address: str) -> str:
    match block:
        case d.Headline(text):
            return f'<p style="font:bold 21px/1.4 serif;word-break:keep-all">{_broken(text)}</p>'
        case d.Paragraph(text, aside):
            return f"<p>{_broken(text)}" + (f"<br>{_faint(aside)}</p>" if aside else "</p>")
        case d.Quote(label, text):
            style = "padding:6px 12px;border-left:4px solid #22446b;background:#f7f2e6"
            return f'<p style="{style}">{_faint(label)}<br>{_broken(text)}</p>'
        case d.Listing(label, lines):
            return f"<p>{_faint(label)}<br>{'<br>'.join(map(escape, lines))}</p>"
        case d.Board():
            style = "display:block;width:100%;max-width:420px;height:auto;margin:0 auto"
            # A program that blocks pictures shows this, so it holds the whole board.
            text = escape(f"{block.picture_text}\n{block.diagram}")
            return f'<img src="{picture_address}" alt="{text}" width="360" style="{style}">'
        case d.Link(label, address):
            return f'<p><a href="{escape(address)}" style="color:#22446b">{escape(label)}</a></p>'
        case d.File():
            return ""
        case _:
            assert_never(block)


def _broken(text: str) -> str:
    return "<br>".join(map(escape, text.splitlines()))


def _faint(text: str) -> str:
    return f'<span style="{_FAINT}">{escape(text)}</span>'
