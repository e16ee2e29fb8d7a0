"""What a member's own words play, pass on and hold back."""

import json
import unicodedata
from contextlib import suppress
from itertools import product

import pytest
from msgspec.structs import replace

from kiin.files.mail.reply import Reply, read_reply
from kiin.presentation.wording import sentence
from kiin.records.shogi.move_text import moved_kind, write_move
from kiin.records.shogi.names import NUMERALS, PIECE_NAMES, SIDE_MARKS, SQUARE_DIGITS, SQUARE_NAMES
from kiin.referee.commands import Accept, Expire, Mark, Move, Resign, Resume
from kiin.referee.state import Played
from kiin.rulings import Refused
from tests.support.refereed import START, Game, Shogi, counting
from tests.support.shared import SHARED, needs_shared

OPENED = "7g7f 3c3d"
BEFORE_EXCHANGE = "2g2f 8c8d 2f2e 8d8e"


def read(text, moves=OPENED, side="black"):
    return read_reply(text, Shogi().play(moves).state, side)


def refusal(text, state=None, side="black"):
    with pytest.raises(Refused) as refused:
        read_reply(text, state or Shogi().play(OPENED).state, side)
    ruling = refused.value.ruling
    assert sentence(ruling, "ja") != sentence(ruling, "en")
    return ruling


@pytest.mark.parametrize(
    "text",
    [
        *(
            "▲２六歩",
            "26歩",
            "２六歩(27)",
            "２六歩（２７）",
            "二六歩",
            "2g2f",
            "２ｇ２ｆ",
            "2 六 歩",
            "先手 ２六歩",
        ),
        *(
            "3 ２六歩",
            "3手目 ▲２六歩",
            "３．２六歩",
            "3. 26歩",
            "第3手：26歩",
            "(3) 26歩",
            "3▲26歩",
            "▲3 26歩",
        ),
        *(
            "２六歩です。",
            "「２六歩」でお願いします。",
            "私の手は２六歩です",
            "指し手：２六歩",
            "I play 2g2f.",
        ),
        *(
            "△３四歩 ▲２六歩",
            "34歩\n26歩",
            "2 ３四歩\n3 ２六歩",
            "３四歩には２六歩",
            "３四歩ですね、では２六歩で。",
        ),
        *("２六歩\n2g2f", "指し手は\n２六歩", "☗2六歩", "+2726FU"),
    ],
)
def test_a_move_is_read_as_people_write_it(text):
    assert read(text) == Reply(Move("black", "2g2f", 2))


@pytest.mark.parametrize(
    ("text", "greeting"),
    [
        ("こんにちは。\n２六歩\n寒いですね。", "こんにちは。\n寒いですね。"),
        ("こんにちは\n２六歩\n架空太郎", "こんにちは\n架空太郎"),
        ("お元気ですか\n２六歩です(^^)", "お元気ですか"),
        ("こんばんは、２六歩です。", "こんばんは"),
        ("２六歩、よろしくお願いします。", "よろしくお願いします。"),
        ("迷いましたが、２六歩と指します。", "迷いましたが"),
        ("３四歩ですか。２六歩。", "３四歩ですか。"),
        ("２六歩。投了はまだしません。", "投了はまだしません。"),
        ("Dear Taro,\n2g2f\nSee you on 1/14 at 10:30.", "Dear Taro,\nSee you on 1/14 at 10:30."),
    ],
)
def test_the_rest_is_the_greeting(text, greeting):
    assert read(text) == Reply(Move("black", "2g2f", 2), greeting=greeting)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "２六歩は迷いました",
            "２六歩？",
            "２六歩でいいですか",
            "次は２六歩です",
            "昨日は、２六歩でした",
            "２六歩、かな",
        ),
        *(
            "２六歩\nは迷いました",
            "候補：\n２六歩",
            "I was thinking about\n2g2f",
            "2g2f or 6g6f",
            "２六歩にしません",
        ),
        *(
            "もし間に合えば、２六歩と指します",
            "２六歩\nと思いましたが、考えます",
            "８四歩なら\n２六歩",
            "８四歩なら\n\n２六歩",
            "２六歩…",
        ),
    ],
)
def test_a_move_that_is_only_mentioned_is_held_back(text):
    assert read(text) == Reply(held_back=(text,))


@pytest.mark.parametrize(
    "text",
    [
        *(
            "投了はまだしません",
            "投了しようかと思いました",
            "投了？",
            "詰みなら、投了します",
            "I will not resign",
        ),
        *(
            "投了\nしません",
            "投了\n\nするのはまだ早い",
            "負けました",
            "電話は03-0000-2626です",
            "1月26金曜の7:26に",
            "同意",
            "",
        ),
    ],
)
def test_chat_does_nothing(text):
    assert read(text) == Reply(greeting=text)


@pytest.mark.parametrize(
    "text", ["投了", "投了します。", "負けました、投了いたします。", "I resign.", "△３四歩 まで。\n▲投了"]
)
def test_a_player_resigns(text):
    assert read(text).command == Resign("black")


def test_a_plan_is_kept_from_the_opponent():
    reply = read("２六歩。次は２五歩の予定です。ではまた。")
    assert reply == Reply(Move("black", "2g2f", 2), (), "ではまた。", ("次は２五歩の予定です。",))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("２六歩\n６六歩", "reply_two_moves"),
        ("２六歩\n投了", "reply_two_moves"),
        ("△８四歩 ▲２六歩", "reply_two_moves"),
        ("5 ２六歩", "reply_wrong_number"),
        ("△２六歩", "reply_wrong_side"),
        ("２六歩。いや、６六歩のほうにします。", "reply_second_thoughts"),
        ("２六歩。やっぱりやめます。", "reply_second_thoughts"),
        ("２五歩", "cannot_reach"),
        ("２六", "not_a_move"),
    ],
)
def test_what_is_unclear_is_refused(text, code):
    assert refusal(text).code == code


def test_a_move_that_could_promote_is_queried_with_its_candidates():
    assert set(refusal("２二角").facts["candidates"].split()) == {"２二角成", "２二角不成"}


def test_text_that_fits_both_players_is_settled_or_refused():
    # Each side has a gold that can take on ５五, and Gote's has just done so.
    state = Shogi(sfen="4k4/9/9/4g4/9/3GP4/9/9/4K4 b - 1").play("5f5e 5d5e").state
    for text in ("▲同金", "3 同金", "同金 同金", "△同金\n同金", "同金", "こんにちは。同金と指します。"):
        assert read_reply(text, state, "black").command == Move("black", "6f5e", 2)
    assert read_reply("同金\n４八玉", state, "black").command == Move("black", "5i4h", 2)
    assert read_reply("△同金", state, "black").command is None
    assert refusal("同金\n少し考えます。", state).facts["candidates"] == "▲同　金"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("２四歩\n同歩なら同飛", ["2c2d 2h2d"]),
        ("２四歩、△同歩なら▲同飛でお願いします。", ["2c2d 2h2d"]),
        ("２四歩（同歩なら同飛）", ["2c2d 2h2d"]),
        ("２四歩\n同歩なら\n同飛", ["2c2d 2h2d"]),
        ("２四歩\n同歩なら同飛、さらに２三歩なら２八飛", ["2c2d 2h2d P*2c 2d2h"]),
        ("２四歩\n同歩なら同飛、２三歩なら２八飛", ["2c2d 2h2d P*2c 2d2h"]),
        ("２四歩\n同歩なら同飛\n８六歩なら同歩", ["2c2d 2h2d", "8e8f 8g8f"]),
        ("２四歩\n同歩なら同飛、または８六歩なら同歩", ["2c2d 2h2d", "8e8f 8g8f"]),
        ("2e2d. If 2c2d then 2h2d, and then if P*2c, 2d2h.", ["2c2d 2h2d P*2c 2d2h"]),
    ],
)
def test_conditional_moves_are_read(text, lines):
    expected = tuple(tuple(line.split()) for line in lines)
    assert read(text, BEFORE_EXCHANGE) == Reply(Move("black", "2e2d", 4), expected)


@pytest.mark.parametrize(
    "condition",
    [
        *(
            "同歩なら同角",
            "同歩なら同飛かな",
            "同歩なら困ります",
            "同歩なら投了",
            "同歩なら同飛、８六歩なら同歩",
        ),
        *("同歩なら同飛\n同歩なら７八金", "▲同歩なら同飛"),
    ],
)
def test_an_unclear_condition_is_held_back_and_the_move_plays(condition):
    reply = read(f"２四歩\n{condition}", BEFORE_EXCHANGE)
    assert reply == Reply(Move("black", "2e2d", 4), held_back=tuple(condition.split("\n")))


def test_a_waiting_player_may_set_conditions_or_resign_but_not_move():
    state = Shogi().play(f"{BEFORE_EXCHANGE} 2e2d").state
    assert read_reply("２四歩\n同歩なら同飛", state, "black") == Reply(lines=(("2c2d", "2h2d"),))
    assert read_reply("投了", state, "black").command == Resign("black")
    assert refusal("７六歩", state).code == "not_your_turn"


def test_a_cut_off_game_is_read_as_running_and_a_finished_one_as_chat():
    cut_off = Shogi("postal", ends_at=START + 1000).wait(2).do(Expire()).state
    assert cut_off.is_cut_off
    assert read_reply("７六歩", cut_off, "black").command == Move("black", "7g7f", 0)
    assert read_reply("７六歩", Shogi().do(Resign("white")).state, "black") == Reply(greeting="７六歩")


@pytest.mark.parametrize(
    "text",
    [
        "Q16",
        "ｑ１６",
        "16の四",
        "16-四",
        "十六の四",
        "１６の４",
        "白 Q16",
        "黒D4 白Q16",
        "D4\nQ16.",
        "白2 Q16",
    ],
)
def test_go_points_are_read(text):
    assert read_reply(text, Game(size=19).play("D4").state, "white") == Reply(Move("white", "Q16", 1))


@pytest.mark.parametrize(
    "text", ["A4の紙で送ります", "用紙はA4でお願いします", "1-4", "Pass it on.", "パスワード"]
)
def test_go_chat_plays_nothing(text):
    assert read_reply(text, Game().state, "black").command is None


def test_a_pass_answers_a_pass():
    state = Game().play("pass").state
    assert read_reply("パスします。ありがとうございました。", state, "white").command == Move(
        "white", "pass", 1
    )
    assert read_reply("Thanks.\npass", state, "white").command == Move("white", "pass", 1)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("死石 B2", Mark("black", ("B3", "B2"))),
        ("Dead: b2, B3.", Mark("black", ("B3", "B2"))),
        ("死石は2の八です。\n同意", Mark("black", ("B3", "B2"))),
        ("死石なし", Mark("black", ())),
        ("同意します。", Accept("black", ())),
        ("accept", Accept("black", ())),
        ("再開", Resume("black")),
        ("同意しません", None),
    ],
)
def test_a_count_is_answered(text, command):
    assert read_reply(text, counting().state, "black").command == command


@pytest.mark.parametrize(
    ("text", "code"), [("同意\n再開", "reply_two_answers"), ("死石 A1", "no_stone"), ("A1", "counting_now")]
)
def test_a_faulty_answer_to_a_count_is_refused(text, code):
    assert refusal(text, counting().state).code == code


def notations(position, move, number):
    standard = write_move(position, move)
    target, piece = SQUARE_NAMES[move[2:4]], PIECE_NAMES[moved_kind(position, move)]
    spelt = standard.replace("同　", "同").replace("同", target)
    digits = SQUARE_DIGITS[move[2:4]]
    ending = "打" if "*" in move else f"{'成' * move.endswith('+')}({SQUARE_DIGITS[move[:2]]})"
    return {
        move,
        SIDE_MARKS[position.turn] + standard,
        digits + spelt[2:],
        NUMERALS[int(digits[0]) - 1] + spelt[1:],
        target + piece + ending,
        standard.replace("同　", "同").replace("同", "同じく").replace("龍", "竜").replace("玉", "王"),
        f"{number} {unicodedata.normalize('NFKC', standard)}",
    }


@needs_shared
@pytest.mark.thorough
def test_every_move_of_500_games_reads_back_in_each_notation():
    games = json.loads((SHARED / "records/shogi/facts/lishogi-games-usi.json").read_text())
    assert len(games) == 500
    for game in games:
        state = Shogi().state
        for ply, move in enumerate(game.split()):
            side = state.position.turn
            for text in notations(state.position, move, ply + 1):
                assert read_reply(text, state, side) == Reply(Move(side, move, ply)), text
            played = (*state.moves, Played(side, move))
            state = replace(state, position=state.position.play(move), moves=played)


@pytest.mark.parametrize(
    "afterwards",
    [
        "。いや、もう少し考えます。",
        "\nすみません、間違えました。",
        "\nまだ決めていません",
        "\nと指したいところですが、もう一日考えさせてください。",
        "\nにしようかと思いましたが、やめておきます。",
        "　予定",
    ],
)
def test_a_move_that_is_then_put_off_is_not_played(afterwards):
    with suppress(Refused):
        assert read("２六歩" + afterwards).command is None


@pytest.mark.parametrize("text", ["２六歩　山田", "1 ７六歩\n2 ３四歩\n3 ２六歩"])
def test_a_signed_move_and_one_after_the_numbered_record_are_played(text):
    assert read(text).command.move == "2g2f"


@pytest.mark.parametrize(
    "text",
    [
        *(
            "２六歩をお願いします",
            "２六歩にてお願いいたします。",
            "２六歩とさせて頂きました",
            "２六歩としました。",
        ),
        *(
            "２六歩を指させていただきます。",
            "２六歩でございます。",
            "２六歩になります。",
            "２六歩と伸ばします。",
        ),
        *(
            "２六歩と指したいと思います。",
            "２六歩と突かせていただきます",
            "２六歩です（笑）",
            "２六歩でお願いしますm(_ _)m",
        ),
        *(
            "今回の指し手は２六歩です。",
            "私の３手目は２六歩です。",
            "遅くなりましたが、２六歩です。",
            "ひとまず２六歩とします",
        ),
        *("２六歩、引き続きよろしくお願いします。", "I'll go with 2g2f.", "Here is my move: 2g2f"),
    ],
)
def test_a_polite_wording_plays_its_move(text):
    assert read(text).command == Move("black", "2g2f", 2)


@pytest.mark.parametrize(
    "text",
    [
        *("投了をお願いします", "「投了」をお願いします", "投了になります", "次は２六歩と指したいと思います"),
        *(
            "２六歩と指したいところです",
            "そうすると２六歩になります",
            "前回は２六歩としました",
            "２六歩ですね。",
        ),
    ],
)
def test_a_polite_wording_that_may_mean_something_else_plays_nothing(text):
    assert read(text).command is None


@pytest.mark.parametrize(
    "line",
    [
        *("〒100-0001 東京都架空区1-2-3", "東京都架空区見本2-6-1", "住所：架空県見本市3丁目"),
        *("架空県さくら市みほんが丘1-2-3 つばき荘101", "架空県 見本郡見本町 12番地"),
        *(
            "TEL 03-0000-5678",
            "電話：０９０－００００－５６７８",
            "Phone: +81 3 0000 5678",
            "taro@example.org",
        ),
        *("TEL/FAX 03(0000)5678", "架空太郎 090-0000-5678", "E-mail: taro@example.org"),
        *("東京都架空区見本1-25 金 太郎", "〒104-0061 中央区銀座2-6銀座ビル"),
    ],
)
def test_the_contact_lines_of_an_unmarked_signature_are_kept_from_the_opponent(line):
    assert read(f"２六歩\nよろしく。\n架空太郎\n{line}") == Reply(
        Move("black", "2g2f", 2), greeting="よろしく。\n架空太郎"
    )


@pytest.mark.parametrize("move", ["２六歩", "二六歩", "26歩です、", "2g2f"])
@pytest.mark.parametrize(
    "contact",
    [
        *("090-0000-5678", "TEL 03-0000-2626", "（電話　０３－００００－５６７８）", "7g7f@example.org"),
        *("〒100-0001", "〒100-0001 架空区見本2-6 金子荘", "東京都架空区見本2-6-1"),
    ],
)
def test_a_move_is_played_without_the_contact_after_it(move, contact):
    assert read(f"{move} {contact}") == Reply(Move("black", "2g2f", 2))


def test_a_name_or_a_link_after_a_move_is_passed_on():
    assert read("二六歩 山田 090-0000-5678") == Reply(Move("black", "2g2f", 2), greeting="山田")
    link = "https://example.org/a"
    assert read(f"２六歩 {link}") == Reply(Move("black", "2g2f", 2), greeting=link)


@pytest.mark.parametrize(
    "rest",
    [
        *(" は私の日記です", "をご覧ください", " が棋譜です", " is my diary", "\n山田"),
        *(" には棋譜があります", " もあわせてご覧ください", " のほうもご覧ください"),
        *(" は先日の大会の写真です", "/で対局が見られます"),
        *("で見られます。\nがっかりしました", "\nはがきが届きました"),
    ],
)
def test_a_new_sentence_about_a_link_leaves_the_move_before_it(rest):
    words = f"https://example.org/a{rest}"
    assert read(f"２六歩\n{words}") == Reply(Move("black", "2g2f", 2), greeting=words)


@pytest.mark.parametrize(
    "line",
    [
        *("〒100-0001 ２六歩", "東京都架空区見本2-6-1 ２六歩", "090-0000-5678 26歩", "二六歩090-0000-5678"),
        *("２六歩 〒100-0001 いや１六歩", "５五角打千葉県見本市1-2-3"),
        *("２六歩 https://example.org/aは迷いました", "２六歩 https://example.org/a?"),
    ],
)
def test_a_move_that_is_mixed_with_contacts_is_held_back_and_not_lost(line):
    assert read(line) == Reply(held_back=(line,))


@pytest.mark.parametrize(
    "aside",
    [
        *("{}", "<{}>", "（{}）", "「{}」", "[{}]", "{}/相掛かり", "{}?move=1", "{0}\n{0}", "{0} {0}"),
        *("（{} 参照）", "(参考 {})", "HTTPS://EXAMPLE.ORG", "（前例あり）"),
    ],
)
def test_a_sentence_that_is_wrapped_at_a_link_or_a_bracket_plays_nothing(aside):
    rests = (
        *("も考えました", "は迷いました", "は指しません", "は悪手でした", "を検討中です", "が第一感でした"),
        *("は棋譜では悪手です", "なら８四歩", "was my first idea", "is not my move"),
    )
    for before, after, rest in product((" ", "\n", "\n\n"), ("", " ", "\n", "\n\n"), rests):
        gap = after or (" " if rest.isascii() else "")  # English would run into the link
        text = f"２六歩{before}{aside.format('https://example.org/a')}{gap}{rest}"
        reply = read(text)
        assert (reply.command, "歩" in reply.greeting) == (None, False), text


def test_a_link_neither_makes_nor_undoes_a_resignation():
    assert read("投了\nhttps://example.org/a はしません").command is None
    assert read("投了します\nhttps://example.org/a は感想です").command == Resign("black")


def test_every_word_that_acts_is_read_beside_a_telephone_number():
    phone = " 090-0000-5678"
    assert read(f"投了{phone}") == Reply(Resign("black"))
    assert read(f"引き分け提案{phone}").offer
    assert read(f"条件取消{phone}", "7g7f").drops_lines
    assert read(f"２六歩\n八四歩なら二五歩{phone}").lines == (("8c8d", "2f2e"),)
    assert refusal(f"２六歩\n撤回{phone}").code == "reply_second_thoughts"
    assert read_reply(f"パス{phone}", Game().state, "black").command == Move("black", "pass", 0)
    assert read_reply(f"再開{phone}", counting().state, "black").command == Resume("black")


def test_a_floor_in_an_address_is_no_go_move():
    assert read_reply("E5\n東京都架空区見本2-6-1 B1", Game().state, "black").command.move == "E5"


@pytest.mark.parametrize("text", ["電話は 090-0000-5678 に変わりました。", "東京都架空区2丁目に越しました"])
def test_a_sentence_that_gives_a_number_or_an_address_is_passed_on(text):
    assert read(text) == Reply(greeting=text)


@pytest.mark.parametrize(
    "text",
    [
        "神奈川県の大会で3番目の成績を\n取りました。",
        "東京都の大会は3-1で勝ち、\n代表になりました。",
        "北海道へ旅行のため3-4日ほど\n返事が遅れます。",
        "架空県見本市の孫と将棋を3番\n指しました",
        "東京都架空区2丁目に引っ越し\nました",
    ],
)
def test_a_wrapped_sentence_that_starts_with_a_place_is_passed_on_whole(text):
    assert read(f"２六歩\n{text}") == Reply(Move("black", "2g2f", 2), greeting=text)


# Sente has a bishop on ４五, and another in hand.
TWO_BISHOPS = "7g7f 3c3d 8h2b+ 3a2b B*4e B*3e 2g2f 3e2f 2h2f 7a6b"


@pytest.mark.parametrize("verb", ["と打ちます", "に打ちます", "と打たせていただきます", "を打ってみます"])
def test_a_verb_that_may_mean_a_drop_never_moves_the_piece_on_the_board_instead(verb):
    ruling = refusal(f"５六角{verb}", Shogi().play(TWO_BISHOPS).state)
    assert (ruling.code, ruling.facts["candidates"]) == ("ambiguous_move", "５六角 ５六角打")
    assert read(f"５五角{verb}", TWO_BISHOPS).command.move == "B*5e"
    assert read(f"１六歩{verb}", TWO_BISHOPS).command.move == "1g1f"


def test_nor_does_it_as_a_conditional_move():
    assert read("１六歩\n１四歩なら５六角と指します", TWO_BISHOPS).lines == (("1c1d", "4e5f"),)
    reply = read("１六歩\n１四歩なら５六角と打ちます", TWO_BISHOPS)
    assert (reply.lines, reply.held_back) == ((), ("１四歩なら５六角と打ちます",))
