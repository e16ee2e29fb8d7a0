"""SGF's smallest parts: its tokens, the names of properties, and the escapes in a text."""

import re

NAME = r"[A-Za-z][A-Za-z0-9_]{0,99}+"
# Fox's downloads spell their line breaks out, as in JSON.
_SPACE = r"\s*+(?:\\[rn]\s*+)*+"
# Stricter than a token, so that the brackets and winks in a mail's greeting start no game.
TREE_START = re.compile(
    rf"\({_SPACE}(?:;{_SPACE}(?:[;()]|{NAME}\s*+\[|(?:{NAME})?\s*+\Z)|(?=[A-Z])(?:[A-Z]++\s*+|{NAME})\[)"
)
HEADLESS_START = re.compile(r"\s*+;\s*+(?:GM|FF|CA|SZ)\[")
STRAY_NODE = re.compile(r";\s*+(?:[BW]|Black|White|A[BWE])\s*+\[")
# One match takes the usual node, `;B[pd]`, whole. The last group always matches, so nothing is skipped.
TOKEN = re.compile(rf"\s*+(?:(;?)\s*+({NAME}|)\s*+\[([^\\\]]*+(?:\\.[^\\\]]*+)*+)\]|(\\[rn]|.?))", re.DOTALL)
# What shows that a `]` has closed its value.
AFTER_VALUE = r"(?=[\s;()]*+(?:[A-Z][A-Za-z]{0,20}\[|\Z))"

_LOWER_CASE = re.compile("[a-z]+")
_ESCAPE = re.compile(r"\\(?:\r\n|\n\r|\r|\n|u00(2[267]|3[ce])|(.))")
_LINE_BREAK = re.compile(r"\r\n|\n\r|[\r\n]")
_SPACES = str.maketrans("\t\v\f", "   ")


def property_name(written: str) -> str:
    """Up to FF[3] only the capitals count: AddBlack is AB. A name with none can only mean all of itself."""
    return written.upper() if written.islower() else _LOWER_CASE.sub("", written)


def text_of(value: str) -> str:
    """A value with its escapes undone, Fox's JSON ones too, and its soft line breaks dropped."""
    plain = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else found[2] or "", value)
    return _LINE_BREAK.sub("\n", plain).translate(_SPACES)


def simple_text(value: str) -> str:
    return text_of(value).replace("\n", " ")
