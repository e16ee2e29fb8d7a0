import pytest

from kiin.games.shogi.start import HANDICAPS, handicap_sfen
from kiin.records.shogi import builder, endings, text_lines
from kiin.records.shogi.names import HANDICAP_NAMES
from tests.support.shogi_records import (
    GAME,
    GAME_MOVES,
    PROBLEM,
    PROBLEM_SFEN,
    ending_of,
    fault_of,
    moves_of,
    read,
    written,
)

TWO_MOVES = "1 ７六歩(77)\n2 ３四歩(33)\n"


def notes(game):
    return [(note.code, note.line) for note in game.notes]


def test_a_game_has_its_names_times_comments_and_variations():
    game = read(GAME)
    main, first, second = game.record.branches
    assert (game.black, game.white, moves_of(game), game.notes) == ("能勢 太郎", "髙橋", GAME_MOVES, ())
    assert [step.spent for step in main.branch.steps] == [16000, 3000, 60000, 1000, 2000]
    assert main.branch.remarks == {
        0: [("*", "振り駒で先後を決めた")],
        3: [("*", "角交換"), ("&", "見どころ")],
    }
    assert [(each.parent, each.moves) for each in (first, second)] == [(0, ["2g2f", "8c8d"]), (1, ["4c4d"])]


def test_a_game_is_written_back_letter_for_letter():
    assert written(read(GAME), "kifu") == GAME


@pytest.mark.parametrize("handicap", HANDICAPS)
def test_a_handicap_is_read_by_its_name(handicap):
    assert read(f"手合割：{HANDICAP_NAMES[handicap]}").sfen == handicap_sfen(handicap)


@pytest.mark.parametrize(
    ("name", "handicap"),
    [("2枚落ち", "two-piece"), ("１０枚落ち", "ten-piece"), ("角落", "bishop"), ("平手（振り駒）", "even")],
)
def test_a_handicap_may_be_spelt_loosely(name, handicap):
    assert read(f"手合割:{name}").sfen == handicap_sfen(handicap)


@pytest.mark.parametrize(
    "hand", ["先手の持駒：金", "持駒：金", "攻方持駒:金1", "先手の持ち駒　金１枚", "下手持駒 金一\n下手番"]
)
def test_a_composed_problem_is_read_however_its_hand_is_labelled(hand):
    game = read(PROBLEM.replace("先手の持駒：金", hand))
    assert (game.positions[0].sfen, moves_of(game), game.notes) == (PROBLEM_SFEN, ["G*5b"], ())


@pytest.mark.parametrize("turn", ["後手番", "上手番", "手番：後手"])
def test_a_diagram_may_give_white_the_move(turn):
    assert moves_of(read(PROBLEM.replace("▲５二金", f"{turn}\n△４一玉"))) == ["5a4a"]


@pytest.mark.parametrize("number", [1, 41])
def test_moves_after_a_diagram_are_numbered_on_or_afresh(number):
    assert read(PROBLEM.replace("▲５二金", f"手数＝40\n{number} ５二金打")).sfen.endswith(" 42")


@pytest.mark.parametrize(
    ("entry", "spent"),
    [
        ("1 ７六歩(77)", None),
        ("　　1 ７六歩(77)   ( 0:7/)", 7000),
        ("１　７六歩（７７）　（０：０３／００：００：０３）", 3000),
        ("1\t▲76歩(77)\t(1:00:03 / 1:00:03)", 3_603_000),
        ("1 ７六歩(77) ( 0:03.5/00:00:03.5)", 3500),
        ("1 ７六歩(77) (--:--/--:--:--)", None),
        ("1 ７六歩(77) ( 0:03/00:00:03) # 初手", 3000),
    ],
)
def test_an_entry_is_read_as_programs_and_people_write_it(entry, spent):
    game = read(entry)
    assert (moves_of(game), game.record.branches[0].branch.steps[0].spent) == (["7g7f"], spent)


@pytest.mark.parametrize(
    "text",
    [
        "▲７六歩△３四歩▲投了",
        "☗76歩、☖34歩。\nまで２手で後手の勝ち",
        "▲７六歩　△３四歩　投了",
        "▲７六歩 △３四歩 まで2手で後手の勝ち",
    ],
)
def test_ki2_is_read_as_people_type_it(text):
    game = read(text)
    assert (moves_of(game), ending_of(game), game.notes) == (["7g7f", "3c3d"], endings.RESIGNED, ())


def test_a_header_ends_at_its_first_colon_of_either_width():
    game = read(f"先手:山田：初段\n開始日時：2026/03/04 10:00\n{TWO_MOVES}")
    assert (game.black, game.record.record.headers) == ("山田：初段", [("開始日時", "2026/03/04 10:00")])


@pytest.mark.parametrize(
    "title", ["先日の棋譜です", "1回戦：10時から", "2026 新春例会", "2026 年 1 月の例会"]
)
def test_a_title_above_the_game_is_noted_and_kept_as_a_comment(title):
    game = read(f"{title}\n{TWO_MOVES}")
    assert (game.moves, notes(game)) == (2, [("line_skipped", 1)])
    assert f"#{title}\n" in written(game, "kifu")


def test_a_site_s_own_word_for_an_ending_leaves_the_result_to_the_closing_sentence():
    game = read(f"{TWO_MOVES}3 接続切れ\nまで2手で後手の勝ち")
    assert (ending_of(game).winner("black"), notes(game)) == ("white", [("line_skipped", 3)])


def test_a_variation_leaves_the_latest_line_that_has_its_move():
    game = read(f"{TWO_MOVES}3 ２六歩(27)\n変化：1手\n1 ５六歩(57)\n変化：3手\n3 ６六歩(67)")
    assert [(each.parent, each.moves) for each in game.record.branches[1:]] == [(0, ["5g5f"]), (0, ["6g6f"])]


def test_an_illegal_move_in_a_variation_is_only_a_note():
    game = read(f"{TWO_MOVES}変化：2手\n2 ３五歩(33)")
    assert (game.illegal, notes(game)) == (None, [("in_variation", 4)])


def test_a_wrong_count_of_moves_is_noted():
    assert notes(read("▲７六歩\nまで3手で先手の勝ち")) == [("miscounted", 2)]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (" \n", "empty_file", 1),
        ("Subject: hello\nSee you on Sunday.", "not_a_record", 1),
        (f"{TWO_MOVES}3 ２六ほ(27)", "not_a_move", 3),
        (f"{TWO_MOVES}3 ２六歩(27) ( 0:0", "not_a_move", 3),
        (f"{TWO_MOVES}4 ８四歩(83)", "misnumbered", 3),
        (f"{TWO_MOVES}3 投了\n4 ８四歩(83)", "move_after_end", 4),
        (f"{TWO_MOVES}先手：山田", "head_after_moves", 3),
        (f"{TWO_MOVES}変化：9手", "variation_from_nowhere", 3),
        ("▲７六歩\n変化：初手\n▲２六歩", "bad_variation", 2),
        (f"先手：山田\n手合割：歩三兵\n{TWO_MOVES}", "unknown_handicap", 2),
        (f"{TWO_MOVES}3 ２六銀(27)", "cannot_reach", 3),
        (f"{TWO_MOVES}3 ５五角打(00)", "not_in_hand", 3),
        ("▲７六歩\n▲２六歩", "not_your_turn", 2),
        ("\n▲５八金", "ambiguous_move", 2),
        (PROBLEM.replace(" 歩", " 象"), "bad_diagram", 6),
        (PROBLEM.replace("| ・ ・ ・ ・ ・ ・ ・ ・ ・|九\n", ""), "bad_diagram", 4),
        (PROBLEM.replace("：金", "：玉"), "bad_hand", 14),
        (PROBLEM.replace("：金", "：" + "歩" * 99), "bad_hand", 14),
        (PROBLEM.replace("先手の", "山田の"), "bad_hand", 14),
        (PROBLEM.replace("：金", "：金五"), "too_many_pieces", 4),
        (PROBLEM.replace(" 歩", " 飛"), "king_can_be_taken", 4),
    ],
)
def test_a_broken_record_names_its_fault_and_its_line(text, code, line):
    assert fault_of(read(text)) == (code, line)


def test_a_line_of_play_has_a_limit():
    shuffle = "▲５八玉△５二玉▲５九玉△５一玉\n"
    assert fault_of(read(shuffle * builder.MAX_LINE_MOVES)) == (
        "too_many_moves",
        builder.MAX_LINE_MOVES // 4 + 1,
    )


def test_variations_count_towards_a_limit(monkeypatch):
    monkeypatch.setattr(builder, "MAX_MOVES", 10)
    assert fault_of(read(TWO_MOVES + "変化：1手\n" * 20)) == ("too_many_moves", 11)


def test_a_file_s_lines_have_a_limit():
    assert fault_of(read("*" + "\n" * (text_lines.MAX_LINES + 1)))[0] == "too_many_lines"


def test_variations_nest_deeper_than_the_stack():
    shuffle = ["５八玉(59)", "５二玉(51)", "５九玉(58)", "５一玉(52)"]
    nested = "".join(f"変化：{n + 1}手\n{n + 1} {shuffle[n % 4]}\n" for n in range(3000))
    assert len(read(written(read(TWO_MOVES + nested), "kifu")).record.branches) == 3001
