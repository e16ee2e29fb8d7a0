import pytest

from kiin.files.record_file import MAX_MEGABYTES, read_record_file
from kiin.files.text import decode


def read(tmp_path, data, encoding=None):
    path = tmp_path / "game.sgf"
    path.write_bytes(data)
    (game,) = read_record_file(str(path), encoding)
    return game


@pytest.mark.parametrize(
    ("charset", "encoding", "black", "white"),
    [
        ("UTF-8", "utf-8", "𠮷田", "이세돌"),
        ("UTF-8", "utf-8-sig", "能勢", "Müller"),
        ("UTF-8", "utf-16", "能勢", "Müller"),
        ("UTF-16LE", "utf-16-le", "能勢", "林"),
        ("UTF-16BE", "utf-16-be", "能勢", "林"),
        ("Shift_JIS", "utf-8", "能勢", "林"),
        ("Shift_JIS", "cp932", "能勢", "江"),  # in bytes, these hold a backslash and a closing bracket
        ("Windows-31J", "cp932", "髙橋", "Aki"),
        ("EUC-JP", "euc-jp", "林", "能勢"),
        ("ISO-2022-JP", "iso2022-jp", "林", "能勢"),
        ("gb2312", "gbk", "古力", "柯洁"),
        ("Big5", "big5", "許皓鋐", "本因坊"),
        ("EUC-KR", "cp949", "이세돌", "최정"),
        ("ISO-8859-1", "latin-1", "Müller", "Søren"),
        ("ISO-8859-1", "latin-1", "Lefèvre", "Frédérique"),
        ("ISO-8859-1", "latin-1", "Hélène", "Thérèse"),
        ("ISO-8859-2", "iso8859-2", "Dvořák", "Łukasz"),
        ("windows-1251", "cp1251", "Иванов", "Петров"),
    ],
)
def test_names_come_through_each_encoding_intact(tmp_path, charset, encoding, black, white):
    game = read(tmp_path, f"(;CA[{charset}]PB[{black}]PW[{white}];B[pd];W[dp])".encode(encoding))
    assert (game.black, game.white, game.moves, game.notes) == (black, white, 2, ())


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp"])
def test_an_undeclared_encoding_is_guessed_and_the_guess_is_noted(tmp_path, encoding):
    game = read(tmp_path, "(;EV[春の大会]PB[能勢]PW[山田太郎];B[pd])".encode(encoding))
    assert (game.black, game.white, game.notes[0].code) == ("能勢", "山田太郎", "encoding_guessed")


def test_english_after_two_short_names_does_not_sway_the_guess(tmp_path):
    game = read(tmp_path, f"(;PB[山田]PW[佐藤];B[pd]C[{'A good move. ' * 50}])".encode("cp932"))
    assert (game.black, game.white) == ("山田", "佐藤")


def test_a_name_far_into_a_large_file_decides_its_encoding(tmp_path):
    assert read(tmp_path, f"(;CA[Shift_JIS]C[{'a ' * 200_000}]PB[能勢])".encode("cp932")).black == "能勢"


def test_a_given_encoding_overrides_the_files_word(tmp_path):
    assert read(tmp_path, "(;CA[latin1]PB[林])".encode("euc-jp"), "euc-jp").black == "林"


def test_bytes_outside_the_encoding_are_refused_with_their_line(tmp_path):
    fault = read(tmp_path, b"(;\nPB[\xff])", "utf-8")
    assert (fault.code, fault.line) == ("not_text", 2)


def test_a_file_over_the_limit_is_refused(tmp_path):
    assert read(tmp_path, b"(;)" + b" " * (MAX_MEGABYTES << 20)).code == "file_too_large"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc-jp"])
def test_a_short_japanese_sheet_is_decoded(encoding):
    assert decode("氏名,段級位\n林,初段\n".encode(encoding)) == "氏名,段級位\n林,初段\n"


@pytest.mark.parametrize("words", ["RE[白3目半勝ち]", "RE[黒中押]", "RE[白半目]", "EV[本因坊戦]"])
def test_japanese_words_show_euc_jp(tmp_path, words):
    game = read(tmp_path, f"(;PB[山田太郎]PW[佐藤一郎]DT[2003/3/2]{words};B[pd];W[dd])".encode("euc-jp"))
    assert (game.black, game.white) == ("山田太郎", "佐藤一郎")


def test_a_zip_is_not_taken_for_the_record_in_it(tmp_path):
    assert read(tmp_path, b"PK\x03\x04(;B[aa])").code == "is_a_zip"
