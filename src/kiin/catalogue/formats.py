"""From a file's name and text to its format, and from a format's name to its writer."""

from kiin.catalogue import CHUSHOGI, GO, SHOGI
from kiin.catalogue.rule_sets import chushogi_rules
from kiin.records.chushogi import formats as chushogi
from kiin.records.protocol import Encodings, RecordFormat, Target
from kiin.records.sgf import rewriter
from kiin.records.sgf import tree as sgf_tree
from kiin.records.sgf.reader import SGF
from kiin.records.shogi import targets
from kiin.records.shogi import tree as shogi_tree
from kiin.records.shogi.formats import CSA, KIF, USI, encodings
from kiin.records.tree import Keeping

_FORMATS = {"sgf": SGF, "kif": KIF, "kifu": KIF, "ki2": KIF, "ki2u": KIF, "csa": CSA, "usi": USI}

TARGETS: dict[str, dict[str, Target]] = {
    GO: rewriter.TARGETS,
    SHOGI: targets.TARGETS,
    CHUSHOGI: chushogi.TARGETS,
}

KEEPING = {
    GO: Keeping(sgf_tree.grow, rewriter.write_trees_alone, sgf_tree.position_key),
    SHOGI: Keeping(shogi_tree.grow, TARGETS[SHOGI]["kifu"].write, shogi_tree.position_key),
    CHUSHOGI: Keeping(chushogi.grow, TARGETS[CHUSHOGI]["kifu"].write, shogi_tree.position_key),
}


def is_record_name(file_name: str) -> bool:
    return "." in file_name and _by_suffix(file_name) is not None


def record_encodings(file_name: str, data: bytes) -> Encodings:
    """Only SGF is written in languages other than Japanese, and its brackets show before decoding."""
    named = _by_suffix(file_name)
    find_tree = SGF.signature.search if named in (SGF, None) else SGF.signature.match
    if find_tree(data.lstrip().decode("latin-1")):
        return SGF.encodings(data)
    if file_name.lower().endswith((".kifu", ".ki2u")):
        return encodings(data, is_named_utf8=True)
    return (named if named and named is not SGF else CSA).encodings(data)


def record_format(file_name: str, text: str, rules: str | None = None) -> RecordFormat | None:
    """KIF and USI serve two games, and in chu shogi `rules` bear on which moves are legal."""
    kind, counterstrike = _by_suffix_or_text(file_name, text), chushogi_rules(rules).counterstrike
    if kind in (KIF, None) and chushogi.is_kif(text):
        return chushogi.kif(counterstrike)
    return chushogi.usi(counterstrike) if kind is USI else kind


def _by_suffix_or_text(file_name: str, text: str) -> RecordFormat | None:
    """The suffix's, unless it says nothing or the text is plainly in another format."""
    named = _by_suffix(file_name)
    if named and named.signature.search(text):
        return named
    starts = {found.start(): kind for kind in (SGF, KIF, CSA, USI) if (found := kind.signature.search(text))}
    return starts[min(starts)] if starts else named


def _by_suffix(file_name: str) -> RecordFormat | None:
    return _FORMATS.get(file_name.rpartition(".")[2].lower())
