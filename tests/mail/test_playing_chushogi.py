"""Chu shogi by mail."""

from kiin.services.ranks import awarding
from kiin.storage.models import Event, Letter
from tests.support.chushogi import LION_OUT
from tests.support.correspondent import text_of
from tests.support.program import Game, refused
from tests.support.ranks import Director, rank_of


def started(mail_member, handicap="even", *moves):
    return Game(mail_member(), mail_member(), game="chushogi", handicap=handicap).play(*moves)


def letters_to(member):
    return Letter.objects.filter(member=member.id).count()


def test_white_sets_up_by_mail_and_black_hears_only_of_the_first_real_move(mail_member):
    game = started(mail_member, "横行落")
    white = game.white.mail
    white.answers(white.gets("このまま指し始めて", "「並べ替え」"), "よろしくお願いします。\n並べ替え")
    white.answers(white.gets("並べ替えを続けて", "空いたマス"), "12三豹(11一)")
    white.answers(white.gets("あと2手"), "42銅")
    white.answers(white.gets("あと1手"), "６五歩")
    white.answers(white.gets("着手はしておらず", "あと1手"), "並べ替え終了")
    done = white.gets("並べ替えが終わりました", "あなた（上手）の手番")
    assert letters_to(game.black) == 0
    white.answers(done, "△６五歩")
    game.black.mail.gets("△６五歩", "よろしくお願いします。", "あなた（下手）の手番")
    assert game.now["moves"] == ["setup", "11a12c", "3a4b", "ready", "6d6e"]


def test_a_set_up_in_the_browser_sends_nothing_and_fires_no_conditional_move(mail_member):
    game = started(mail_member, "獅子二")

    def prepare(ply, *line):
        return game.black.http.put(f"/games/{game.id}/conditionals", json={"ply": ply, "lines": [line]})

    assert refused(prepare(0, "setup", "7i7h"))[1] == "not_your_turn"
    prepare(0, "6d6e", "7i7h").raise_for_status()
    game.play("setup", "3a4b", "ready")
    assert (letters_to(game.white), letters_to(game.black)) == (1, 0)
    assert game.play("6d6e").now["turn"] == "black"
    assert (letters_to(game.white), letters_to(game.black)) == (1, 1)


def test_a_lion_takes_two_pieces_and_a_conditional_move_answers(mail_member):
    game = started(mail_member, "獅子二", *LION_OUT)
    black, white = game.black.mail, game.white.mail
    black.answers(black.gets("△１五歩"), "7五、6五獅子\n１六歩なら６六獅")
    notice = white.gets("▲７五・６五獅")
    assert "６六獅" not in text_of(notice)
    white.answers(notice, "１六歩")
    white.gets("▲６六獅")
    assert game.now["moves"][-3:] == ["7f7e6e", "1e1f", "6e6f"]


def test_a_condition_on_a_pass_is_met_by_any_pass_and_by_nothing_else(mail_member):
    game = started(mail_member, "獅子二", *LION_OUT[:-1])
    white = game.white.mail
    white.answers(white.gets("▲７六獅"), "１五歩\nじっとなら１六歩、さらにじっとなら２五歩")
    game.play("7f6g7f", "7f7g")
    assert game.now["moves"][5:] == ["7f6g7f", "1e1f", "7f7g"]


def test_taking_a_protected_lion_is_refused_with_its_rule(mail_member):
    game = started(mail_member, "even", "7j7h", "6c6e")
    black = game.black.mail
    black.answers(black.gets("△６五獅"), "７七獅\n")
    game.play("1d1e")
    black.answers(black.gets("△１五歩"), "６五獅")
    assert "［" in text_of(black.gets("着手はしておらず", "足"))
    assert len(game.now["moves"]) == 4


def test_a_draw_is_offered_declined_offered_with_a_move_and_accepted(mail_member):
    game = started(mail_member)
    black, white = game.black.mail, game.white.mail
    black.answers(black.gets("引き分け提案"), "引き分け提案")
    black.gets("提案しています")
    white.answers(white.gets("提案があります"), "引き分けお断り")
    black.answers(black.gets("提案は見送られました"), "７八歩\n引き分けを提案します")
    white.answers(white.gets("▲７八歩", "提案があります"), "引き分けに同意します。\nありがとうございました。")
    black.gets("合意", "ありがとうございました。")
    white.gets("合意")
    assert [game.now[each] for each in ("phase", "winner", "moves")] == ["finished", None, ["7i7h"]]


def test_an_event_s_game_is_named_in_its_letters_and_counts_towards_a_rank(club, mail_member):
    junior, senior = mail_member(), mail_member()
    ranks = [(junior.id, "5級"), (senior.id, "四段")]
    club.change(lambda: (awarding.note_ranks_brought(ranks), awarding.settle([junior.id, senior.id])))
    director = Director(club)
    [board] = director.pair(director.open([junior, senior], "correspondence"), days=30, handicap_0="横行落")
    notice = senior.mail.gets("手番")
    assert Event.objects.get(boards__game=director.game(board)).name in notice["Subject"]
    senior.mail.answers(notice, "投了")
    junior.mail.gets("あなたの勝ち")
    assert rank_of(junior) == "2級"
