"""Chu shogi moves, set-up steps and draw offers in a reply's words."""

import random

import pytest
from msgspec.structs import replace

from kiin.files.mail.reply import Reply, read_reply
from kiin.games.chushogi.start import ODDS
from kiin.presentation.wording.families import family_of
from kiin.records.chushogi.move_text import write_last
from kiin.referee.commands import Decline, Move, Offer
from kiin.rulings import Refused
from tests.support.chushogi import LION_OUT, opened, played

LION = opened("獅子二", *LION_OUT)


def read(text, state=LION):
    return read_reply(text, state, state.position.turn)


@pytest.mark.parametrize(
    ("move", "texts"),
    [
        (
            "12i12h",
            ["▲12八歩", "１２八歩", "十二八歩兵", "12-8歩", "128歩", "下手 12八歩", "6手目 12八歩です"],
        ),
        ("7f7e", ["７五獅", "75師子", "七五獅子(7六)", "7五獅子（←7六）", "上手 １五歩 下手 ７五獅"]),
        ("7f7e6e", ["７五・６五獅", "7五、6五獅子", "75→65獅でお願いします", "7f7e6e"]),
        ("7f7e7f", ["７五獅居喰い", "7五居食い", "７五獅 居喰い", "７五獅（居喰い）と指します"]),
        ("3l4k", ["４十一銅", "4-11銅将", "4十一銅(3十二)"]),
    ],
)
def test_a_move_is_read_as_people_write_it(move, texts):
    assert {text: read(text) for text in texts} == dict.fromkeys(texts, Reply(Move("black", move, 5)))


@pytest.mark.parametrize("text", ["獅じっと(7六)", "獅子じっと", "じっと"])
def test_a_pass_leaves_the_board_as_it_was(text):
    assert LION.position.play(read(text).command.move).board == LION.position.board


@pytest.mark.parametrize(
    "text", ["13八歩", "12八", "居喰い", "７五獅\n６五獅", "上手 12八歩", "並べ替え", "ready"]
)
def test_what_is_unclear_is_refused(text):
    with pytest.raises(Refused):
        read(text)


@pytest.mark.parametrize(
    "plan", ["次は11八歩の予定です。", "７五獅居喰いも考えました。", "獅子じっとは迷いました。"]
)
def test_a_plan_is_held_back_and_chat_is_not(plan):
    chat = "じっと我慢です。12月10日は獅子舞でした。I am ready for the 10am train."
    reply = read(f"12八歩\n{plan}\n{chat}")
    assert (reply.command.move, reply.held_back, reply.greeting) == ("12i12h", (plan,), chat)


@pytest.mark.parametrize("handicap", ODDS)
def test_every_move_of_a_random_game_reads_back_as_a_letter_writes_it(handicap):
    state, dice = opened(handicap), random.Random(handicap)
    while len(state.moves) < 250 and (legal := state.position.legal_moves()):
        pieces = state.position.pieces()
        captures = [each for each in legal if any(each.rstrip("+")[-size:] in pieces for size in (2, 3))]
        move = (
            "setup"
            if "setup" in legal
            else dice.choice(captures if captures and dice.random() < 0.4 else legal)
        )
        after = played(state, move)
        text = family_of(state.terms).marks[state.position.turn] + write_last(after.position, move)
        for written in (text, f"{len(after.moves)}手目 {text}", f"{len(after.moves)}. {text}", text[1:]):
            found = read(written, state).command.move
            assert found == move or "じっと" in text, written
            assert state.position.play(found).board == after.position.board, written
        state = after


@pytest.mark.parametrize("handicap", ODDS)
def test_the_example_moves_are_legal_first_moves(handicap):
    state = opened(handicap)
    for _ in range(2):
        move = read(family_of(state.terms).example_moves[state.position.turn], state).command.move
        assert move in state.position.legal_moves()
        state = played(state, move)


@pytest.mark.parametrize(
    ("state", "text", "step"),
    [
        (opened("獅子二"), "並べ替えでお願いします", "setup"),
        (opened("獅子二", "setup"), "42銅将", "3a4b"),
        (opened("獅子二", "setup"), "Ready.", "ready"),
        (opened("小駒落", "setup"), "81金落ち", "x8a"),
        (opened("横行落", "setup"), "上手 12三豹(11一)", "11a12c"),
    ],
)
def test_a_step_of_the_set_up_is_read(state, text, step):
    assert read(text, state).command.move == step


def test_no_condition_follows_a_step_of_the_set_up():
    reply = read("並べ替え終了\n６五歩なら７八歩", opened("獅子二", "setup"))
    assert (reply.lines, reply.held_back) == ((), ("６五歩なら７八歩",))


OFFERED = replace(LION, offer="white")


@pytest.mark.parametrize(
    ("state", "text", "reply"),
    [
        (LION, "引き分けを提案します。", Reply(offer=Offer("black"))),
        (LION, "12八歩\nI offer a draw.", Reply(Move("black", "12i12h", 5), offer=Offer("black"))),
        (OFFERED, "accept draw", Reply(offer=Offer("black"))),
        (OFFERED, "引き分けはお断りします", Reply(offer=Decline("black"))),
        (OFFERED, "引き分けお断り\n12八歩", Reply(Move("black", "12i12h", 5))),
        (OFFERED, "同意", Reply(greeting="同意")),
        (OFFERED, "引き分けに同意しません", Reply(greeting="引き分けに同意しません")),
        (OFFERED, "accept draw?", Reply(greeting="accept draw?")),
    ],
)
def test_only_plain_words_offer_or_answer_a_draw(state, text, reply):
    assert read(text, state) == reply


@pytest.mark.parametrize(
    ("state", "text", "code"),
    [
        (LION, "引き分け同意", "no_offer"),
        (LION, "引き分け提案\n投了", "reply_offer_unclear"),
        (OFFERED, "引き分け同意\n12八歩", "reply_offer_unclear"),
        (OFFERED, "引き分け同意。やっぱりやめます。", "reply_second_thoughts"),
    ],
)
def test_a_doubtful_answer_to_a_draw_is_refused(state, text, code):
    with pytest.raises(Refused) as refused:
        read(text, state)
    assert refused.value.ruling.code == code
