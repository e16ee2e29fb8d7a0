import pytest

from kiin.records.protocol import Unreadable
from kiin.records.sgf.lexicon import simple_text
from kiin.records.sgf.syntax import MAX_DEPTH, MAX_NODES, Source, parse_excerpts


def trees(text):
    return [game.tree for game in parse_excerpts(Source(text))]


def main_line(text):
    (tree,) = trees(text)
    return [node.properties for node in tree.main_line()]


def test_the_main_line_takes_the_first_variation_and_the_others_are_kept():
    text = "(;SZ[9](;B[aa](;W[bb])(;W[cc]))(;B[dd]))"
    assert main_line(text) == [{"SZ": ["9"]}, {"B": ["aa"]}, {"W": ["bb"]}]
    assert trees(text)[0].variations[1].nodes[0].properties == {"B": ["dd"]}


def test_brackets_and_semicolons_inside_a_value_are_text():
    assert main_line(r"(;C[a \] (;B[aa\]) \\];B[bb])") == [{"C": [r"a \] (;B[aa\]) \\"]}, {"B": ["bb"]}]


@pytest.mark.parametrize(
    "text",
    [
        "(;AB[aa][bb];W[cc])",
        " (\r\n ; AB [aa]\t[bb] ;\nW\n[cc] )\n",
        "(;AddBlack[aa][bb];White[cc])",
        "(;AB[aa]AB[bb];W[cc])",
        "(AB[aa][bb];W[cc])",
        "(;ab[aa][bb];w[cc]())",
        r"(;AB[aa][bb]\r\n;W[cc]\r\n)",
        "Sorry (;_;) (see [1])\n(;AB[aa][bb];W[cc])",
        "Dear all (and Aki),\n(;AB[aa][bb];W[cc])\n-- \nsent (by phone)\x1a",
    ],
)
def test_older_and_looser_spellings_give_the_same_tree(text):
    assert main_line(text) == [{"AB": ["aa", "bb"]}, {"W": ["cc"]}]


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n", "\n\r"])
def test_a_soft_line_break_vanishes_and_a_hard_one_is_a_space(end):
    assert simple_text(f"Hon\\{end}inbo{end}Shu\\sa\\]ku\t\\\\") == "Honinbo Shusa]ku \\"


def test_nesting_is_read_up_to_its_limit_and_refused_past_it():
    assert len(main_line("(;" * (MAX_DEPTH + 1) + ")" * (MAX_DEPTH + 1))) == MAX_DEPTH + 1
    with pytest.raises(Unreadable, match="nested_too_deep"):
        trees("(;" * (MAX_DEPTH + 2))


def test_a_game_with_too_many_nodes_is_refused():
    with pytest.raises(Unreadable, match="too_many_nodes"):
        trees("(" + ";B[]" * (MAX_NODES + 1) + ")")


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (" \n", "empty_file", 1),
        ("name,rank", "not_sgf", 1),
        ("(;B[aa]\n;W[bb]\n", "game_not_closed", 2),
        ("(;B[aa]\n;W", "game_not_closed", 2),
        ("(;B[aa]\r;C[cut\rshort", "value_not_closed", 2),
        ("(;C[hello] there;B[aa])", "unexpected_text", 1),
        ("(;B[aa]\r\n;[bb])", "unexpected_text", 2),
        ("(;B[aa](;W[bb])C[late])", "unexpected_text", 1),
        ("(;B[aa](;W[bb])\n;W[cc])", "node_after_variations", 2),
        ("(;C[(Aki [3k])]\n;B[aa];W[bb])", "moves_outside_game", 2),
        (";B[aa](;W[bb])(;W[cc]))", "moves_outside_game", 1),
    ],
)
def test_broken_syntax_is_refused_with_its_cause_and_line(text, code, line):
    with pytest.raises(Unreadable) as error:
        trees(text)
    assert (error.value.fault.code, error.value.fault.line) == (code, line)
