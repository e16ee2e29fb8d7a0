import random

import pytest

from kiin.files.record_file import read_record_file
from kiin.records.protocol import Fault
from tests.support.shogi_records import GAME, PROBLEM, fault_of, held, read, written

WAYS_TO_SAVE = {
    "Notepad's UTF-8": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Shift_JIS with an end mark": lambda text: text.replace("\n", "\r\n").encode("cp932") + b"\x1a",
    "an old Macintosh": lambda text: text.replace("\n", "\r").encode("cp932"),
    "no last line break": lambda text: text.rstrip("\n").encode(),
    "indented and spaced out": lambda text: text.replace("\n", "\n\n  ").encode(),
}


@pytest.fixture
def opened(tmp_path):
    def opened(name, data, encoding=None):
        (tmp_path / name).write_bytes(data)
        return list(read_record_file(str(tmp_path / name), encoding))

    return opened


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("kind", ["kif", "kifu", "ki2", "csa", "usi"])
def test_a_record_reads_the_same_however_it_is_saved_or_named(opened, kind, way):
    for source in GAME, PROBLEM:
        text = written(read(source), kind)
        for name in f"a.{kind.upper()}", "a.txt", "a.kif":
            (game,) = opened(name, WAYS_TO_SAVE[way](text))
            assert held(game) == held(read(text, kind))


@pytest.mark.parametrize("encoding", ["euc-jp", "iso2022-jp"])
def test_a_record_from_unix_or_old_mail_is_read(opened, encoding):
    (game,) = opened("a.kif", written(read(GAME), "ki2").replace("髙", "高").encode(encoding))
    assert (game.white, game.moves) == ("高橋", 5)


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp", "utf-8", "utf-16-le", "utf-16-be"])
def test_japanese_that_starts_far_into_a_record_decides_its_encoding(opened, encoding):
    (game,) = opened("a.kif", ("*A long note.\n" * 500 + "先手：林\n1 ７六歩(77)\n").encode(encoding))
    assert (game.black, game.moves, game.notes) == ("林", 1, ())


@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "euc-jp", "iso2022-jp"])
@pytest.mark.parametrize("seat", ["先手：林\n", ""])
def test_a_line_that_says_utf8_holds_unless_an_editor_has_saved_the_file_otherwise(opened, encoding, seat):
    text = f"#KIF version=2.0 encoding=UTF-8\n{seat}1 ７六歩(77)\n" + "*形勢は互角です\n" * 60
    (game,) = opened("a.kif", text.encode(encoding))
    assert (game.moves, game.notes, held(game)) == (1, (), held(read(text)))


@pytest.mark.parametrize("letter", "é━あ")
def test_a_long_start_in_utf8_that_would_fit_shift_jis_is_utf8(opened, letter):
    text = f"#KIF version=2.0 encoding=UTF-8\n# {letter * 300}\n先手：林\n1 ７六歩(77)\n"
    (game,) = opened("a.kif", text.encode())
    assert (game.black, game.moves, game.notes) == ("林", 1, ())


def test_a_few_bytes_of_utf8_that_would_fit_shift_jis_are_utf8(opened):
    (game,) = opened("a.kif", "#KIF version=2.0 encoding=UTF-8\n1 76歩\n".encode())
    assert game.moves == 1


@pytest.mark.parametrize(
    ("name", "head"),
    [("a.kifu", ""), ("a.kif", ""), ("a.kif", "\ufeff"), ("a.kif", "#KIF version=2.0 encoding=UTF-8\n")],
)
def test_utf8_loses_only_the_damaged_character(opened, name, head):
    data = f"{head}先手：山田太郎\n1 ７六歩(77)\n".encode().replace("太".encode(), "太".encode()[:2])
    (game,) = opened(name, data)
    assert (game.black, game.moves, game.notes[0].code) == ("山田�郎", 1, "text_damaged")


def test_a_lost_byte_in_csa_does_not_garble_the_other_name(opened):
    data = "N+山田太郎\nN-高橋花子\nPI\n+\n+7776FU\n".encode().replace("太".encode(), "太".encode()[:2])
    (game,) = opened("a.csa", data)
    assert (game.black, game.white, game.notes[0].code) == ("山田�郎", "高橋花子", "text_damaged")


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp", "utf-8"])
@pytest.mark.parametrize("name", ["林", "山田太郎", "さくら", "やまだたろうさえもん"])
def test_a_name_alone_shows_the_encoding_of_csa(opened, encoding, name):
    (game,) = opened("a.csa", f"N+{name}\nPI\n+\n+7776FU\n".encode(encoding))
    assert game.black == name


@pytest.mark.parametrize("name", ["髙橋①", "佐藤～－"])
@pytest.mark.parametrize("option", [None, "sjis"])
def test_shift_jis_means_what_windows_writes(opened, name, option):
    (game,) = opened("a.kif", written(read(f"後手：{name}"), "kif").encode("cp932"), option)
    assert game.white == name


@pytest.mark.parametrize("kind", ["kif", "ki2u", "csa"])
def test_damaged_bytes_give_a_game_or_a_fault_with_its_line(opened, kind):
    chance = random.Random(kind)
    whole = written(read(GAME), kind).encode("cp932" if kind == "kif" else "utf-8")
    for _ in range(100):
        at = chance.randrange(len(whole))
        data = whole[:at] + chance.choice([b"", chance.randbytes(chance.randint(0, 3)) + whole[at + 1 :]])
        games = opened(f"a.{kind}", data)
        assert games
        assert all(fault_of(game)[1] >= 1 for game in games if isinstance(game, Fault)), data
