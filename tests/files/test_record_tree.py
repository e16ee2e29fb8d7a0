import io
import random
import zipfile

import pytest

from kiin.files.record_tree import RefusedGame, read_tree, read_upload
from kiin.files.record_zip import MAX_MEMBERS
from kiin.records.tree import Details, iso_date
from tests.support.record_properties import SAMPLES, check_upload
from tests.support.shared import SHARED, needs_shared


def upload(text, name="a"):
    return list(read_upload(name, text.encode()))


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


def outcomes(data):
    return [
        (item.file, item.fault.code if isinstance(item, RefusedGame) else item.game)
        for item in read_upload("a.zip", data)
    ]


def test_a_go_game_has_its_details_and_a_text_without_the_letter_around_it():
    (game,) = upload(
        "Dear Aki,\n(TE[例会]RD[2021/1/20]PB[山田]BR[3段]KO[6目半]RE[226手 白中押し勝ち];B[pd];W[])\nYours"
    )
    assert game.details == Details(
        black="山田",
        black_rank="3段",
        date="2021-01-20",
        event="例会",
        result="226手 白中押し勝ち",
        winner="white",
        komi=6.5,
    )
    assert (game.moves, game.text[0], game.text[-2:]) == (("Q16", "pass"), "(", ")\n")


def test_a_shogi_game_has_its_details_comments_and_variations():
    (game,) = upload(SAMPLES["kif"])
    assert game.details == Details(
        black="山田", black_rank="三段", event="例会", result="後手の勝ち", winner="white"
    )
    tree = read_tree(game.text)
    first = tree.nodes[1]
    assert (first.comment, [tree.nodes[child].move for child in first.children]) == (
        "一手目",
        ["3c3d", "8c8d"],
    )


def test_a_go_tree_has_set_up_changes_and_stops_a_variation_at_its_illegal_move():
    tree = read_tree("(;SZ[5]C[a];AB[aa];W[bb](;AE[aa]AB[cc]C[b];B[dd])(;B[bb];W[ee])(;B[ee]))")
    assert tree.start.pieces() == {"A5": "black"}
    assert [(node.parent, node.number, node.move, node.changes, node.comment) for node in tree.nodes] == [
        (None, 0, None, {}, "a"),
        (0, 1, "B4", {}, ""),
        (1, 1, None, {"A5": None, "C3": "black"}, "b"),
        (2, 2, "D2", {}, ""),
        (1, 2, "E1", {}, ""),
    ]
    assert [note.cause.code for note in tree.notes] == ["occupied"]


def test_a_variation_does_not_continue_a_main_line_that_stops_short():
    (game,) = upload("(;B[aa](;W[aa])(;W[bb]))")
    assert (game.moves, game.illegal.code) == (("A19",), "occupied")


def test_superko_forgets_the_positions_of_another_variation():
    assert read_tree("(;RU[AGA](;B[aa];W[bb];B[cc])(;B[aa];W[bb]))").notes == ()


def test_deep_variations_need_no_recursion():
    assert len(read_tree("(;B[]" * 5000 + ")" * 5000).main_line()) == 5001


def test_a_game_that_sets_up_too_many_stones_is_refused_alone():
    first, second = upload(f"(;B[aa]{';AB[aa:ss];AW[aa:ss]' * 300})(;B[aa])")
    assert (first.fault.code, second.moves) == ("too_many_changes", ("A19",))


def test_copies_share_a_fingerprint_and_other_games_do_not():
    def count(*texts):
        return len({upload(text)[0].fingerprint for text in texts})

    assert (
        count("先手：山田\n▲７六歩△３四歩", "PI\n+\n+7776FU\n-3334FU", "position startpos moves 7g7f 3c3d")
        == 1
    )
    assert count("(;AB[aa];W[bb])", "(;PB[x];AB[aa]C[y];W[bb];B[tt];W[])") == 1
    assert count("(;B[aa])", "(;W[aa])", "(;SZ[9];B[aa])", "(;AB[aa])", "(;AB[bb])") == 5


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("1846-07-21,24", "1846-07-21"),
        ("２０２０年１月", "2020-01"),
        ("20200102", "2020-01-02"),
        ("2020-13-01", None),
        ("平成15年3月2日", "2003-03-02"),
        ("令和2年5月1日", "2020-05-01"),
        ("昭和55年1月2日", "1980-01-02"),
        ("H15.3.2", "2003-03-02"),
        ("㍻元年２月", "1989-02"),
        ("大正15年", "1926"),
        ("平成15年3月2日(2003)", "2003-03-02"),
        ("R1-2 2003-03-02", "2003-03-02"),
        ("March 2.", None),
    ],
)
def test_dates(text, date):
    assert iso_date(text) == date


def test_a_zip_gives_each_game_or_its_fault_under_its_shift_jis_name():
    files = {"XXXX/YYYY.sgf": "(;B[aa])(;GM[2])", "b.usi": "7g7f", "c.txt": "hello", "__MACOSX/._b": "x"}
    data = zipped(files | {"d.zip": zipped({})}).replace(b"XXXX/YYYY", "例会/能勢".encode("cp932"))
    assert outcomes(data) == [
        ("例会/能勢.sgf", "go"),
        ("例会/能勢.sgf", "not_go"),
        ("b.usi", "shogi"),
        ("c.txt", "not_a_record"),
        ("d.zip", "zip_in_zip"),
    ]


def test_an_explosive_crowded_or_cut_zip_is_refused_whole():
    assert outcomes(zipped({"a.sgf": " " * 2_000_000})) == [("a.zip", "zip_too_large")]
    assert outcomes(zipped(dict.fromkeys(map(str, range(MAX_MEMBERS + 1)), ""))) == [
        ("a.zip", "zip_too_many")
    ]
    assert outcomes(zipped({"a.sgf": "(;)"})[:-9]) == [("a.zip", "zip_damaged")]


def test_a_file_that_is_larger_than_its_zip_says_is_refused():
    data = zipped({"a.sgf": " " * 0x10203}).replace(b"\x03\x02\x01\x00", b"\x09\x00\x00\x00")
    assert outcomes(data) == [("a.sgf", "zip_damaged")]


@pytest.mark.parametrize("kind", [*SAMPLES, "zip"])
def test_damaged_files_give_games_or_named_faults(kind):
    chance = random.Random(kind)
    sample = zipped({"a.usi": SAMPLES["usi"]}) if kind == "zip" else SAMPLES[kind].encode()
    for _ in range(120):
        at, source = chance.randrange(len(sample)), chance.randrange(len(sample))
        patch = sample[source : source + chance.randrange(12)]
        check_upload(f"a.{kind}", sample[:at] + patch + sample[at + chance.choice((0, 1, len(patch), 999)) :])


@pytest.mark.parametrize(
    "text", ["(;GM[1]SZ\0[5];B[aa])", "手合割：平手\n\0 0\1先手：山田", "手合割：\n+-\1後の持駒：な"]
)
def test_control_characters_do_not_make_the_stored_text_read_differently(text):
    check_upload("a", text.encode())


def test_a_bracket_in_the_name_of_the_encoding_is_replaced_with_it():
    assert upload("(;CA[a[b]-];B[aa])")[0].text == "(;CA[UTF-8];B[aa])\n"


@needs_shared
def test_public_records_come_back_the_same_from_their_stored_text():
    for folder in ("sgf", "shogi"):
        for path in sorted((SHARED / "records" / folder).glob("[!f]*/*"))[::4]:
            check_upload(path.name, path.read_bytes())
