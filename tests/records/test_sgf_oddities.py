"""What servers and old programs write, and what a record's own rules change."""

import pytest

from kiin.catalogue.formats import TARGETS
from kiin.files.record_file import read_record_data

# Black's A4 and B4 have no liberty once both are played.
SUICIDE = "(;SZ[4]RU[{}]AB[aa]AW[ab][bb][ca];B[ba])"
# Both sides pass before the ko is retaken, which brings back the first position with Black to move.
REPEAT = "(;SZ[4]RU[{}]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[];B[];W[bb])"
# Black gives two stones and takes one, which brings back the first board with the other side to move.
TWO_FOR_ONE = "(;SZ[4:3]RU[{}]AB[ba][da][db][cb]AW[ab][bb];B[aa];W[ca];B[ba])"


def read(data, name="a.sgf"):
    (game,) = read_record_data(name, data.encode() if isinstance(data, str) else data)
    return game


def illegal(game):
    return game.illegal and game.illegal.code


@pytest.mark.parametrize("rules", ["NZ", "GOE", "Ing", "Tromp/Taylor", "koSIMPLEscoreAREAtaxNONEsui1"])
def test_some_rules_allow_suicide(rules):
    game = read(SUICIDE.format(rules))
    assert (game.moves, game.position.black, game.position.white_prisoners) == (1, 0, 2)


@pytest.mark.parametrize("rules", ["", "Japanese", "Chinese", "AGA", "Beijing"])
def test_other_rules_forbid_suicide(rules):
    assert illegal(read(SUICIDE.format(rules))) == "suicide"


@pytest.mark.parametrize(
    ("rules", "fault"), [("Japanese", None), ("Chinese", None), ("AGA", "superko"), ("NZ", "superko")]
)
def test_the_rules_decide_whether_a_position_may_come_again(rules, fault):
    assert illegal(read(REPEAT.format(rules))) == fault


@pytest.mark.parametrize(("rules", "fault"), [("AGA", None), ("Tromp-Taylor", "superko")])
def test_only_positional_superko_ignores_whose_turn_it_is(rules, fault):
    assert illegal(read(TWO_FOR_ONE.format(rules))) == fault


def test_ko_with_no_value_forces_a_move():
    assert read("(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb]KO[])").moves == 2


@pytest.mark.parametrize(
    ("header", "komi"),
    [("KM[375]", 7.5), ("KM[650]", 6.5), ("KM[50]AP[foxwq]", 0.5), ("KM[50]", 50), ("KO[黒6目半]", 6.5)],
)
def test_servers_spellings_of_komi(header, komi):
    assert read(f"(;{header})").position.komi == komi


@pytest.mark.parametrize(
    "header", ["GM[Go]", "SZ[19x19]", "SZ[１９路]", "PL[?]", "AB[tt]", "HA[x]", "my_own[1]", "GN[[a]vs[b]]"]
)
def test_a_strange_header_costs_no_move(header):
    assert read(f"(;{header};B[pd];W[DP];B[``])").moves == 3


def test_an_unescaped_bracket_stays_in_its_name():
    game = read("(;PB[Aki [3k]]PW[山田];B[pd]C[Aki [3k]: hello];W[dp])")
    assert (game.black, game.white, game.moves, game.notes[0].code) == (
        "Aki [3k]",
        "山田",
        2,
        "bracket_in_text",
    )


def test_a_lost_opening_bracket_is_supplied_and_unknown_properties_survive():
    game = read(";GM[1]XY[a\\]][b];B[pd](;W[dp]ZZ[])(;W[dd]))")
    assert TARGETS["go"]["sgf"].write([game]).text == "(;CA[UTF-8]GM[1]XY[a\\]][b];B[pd](;W[dp]ZZ[])(;W[dd]))"


def test_handicap_stones_left_out_are_put_on_their_usual_points_unless_play_says_otherwise():
    assert read("(;HA[2];W[aa])").position.pieces() == {"Q16": "black", "D4": "black", "A19": "white"}
    assert read("(;HA[2];W[pd])").position.pieces() == {"Q16": "white"}


def test_second_bytes_escaped_by_a_program_that_knew_only_bytes():
    black, white = (
        name.encode("cp932").replace(b"\\", b"\\\\").replace(b"]", b"\\]") for name in ("江里能", "入江")
    )
    game = read(b"(;CA[SJIS]PB[%s]PW[%s];B[pd])" % (black, white))
    assert (game.black, game.white, game.moves) == ("江里能", "入江", 1)


def test_a_lost_byte_spoils_one_character_of_utf8():
    game = read("(;PB[山田太郎]PW[柯洁];B[pd])".encode().replace(b"\xb4\x81", b"\xb4?"))
    assert (game.black, game.white, game.notes[0].code) == ("山田太郎", "柯�?", "text_damaged")


@pytest.mark.parametrize(
    ("header", "encoding"), [("CA[ISO-8859-1]", "cp932"), ("BR[三段]", "euc-jp"), ("BR[3段]", "big5")]
)
def test_names_survive_a_wrong_or_missing_ca(header, encoding):
    assert read(f"(;{header}PB[山田太郎]PW[佐藤])".encode(encoding)).black == "山田太郎"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.kif", "(;CA[gb2312]PB[柯洁];B[aa];W[bb];B[cc];W[dd])".encode("gbk")),
        ("a.sgf", "▲７六歩△３四歩▲２二角成△同　銀".encode("euc-jp")),
        ("a.txt", "７六歩 ３四歩\n２二角成 同　銀 投了".encode("cp932")),
        ("a.txt", b"7g7f 3c3d 8h2b+ 3a2b"),
        ("a.usi", b"7g7f\n3c3d\n8h2b+\n3a2b\n"),
    ],
)
def test_the_text_decides_the_format_and_needs_no_marks(name, data):
    assert read(data, name).moves == 4


def test_a_pass_in_shogi_is_an_illegal_move_that_leaves_those_before_it():
    game = read("1 ７六歩(77)\n2 パス\n3 ２六歩(27)", "a.kif")
    assert (game.moves, game.illegal.cause.code) == (1, "passed")


@pytest.mark.parametrize("name", ["林", "森", "佐藤", "中原"])
def test_one_name_in_euc_jp_is_enough_for_csa(name):
    assert read(f"N+{name}\nPI\n+\n+7776FU\n".encode("euc-jp"), "a.csa").black == name
