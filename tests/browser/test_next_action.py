"""The next action stays in view on a phone, and nothing final happens by a slip."""

import re

import pytest
from playwright.sync_api import expect

from kiin.storage.models import RoleGrant
from tests.support.program import WALLS, Game

heights = pytest.mark.parametrize("height", [667, 553])


def test_an_offer_leaves_the_move_button_where_it_was_and_agreeing_asks_first(club, person):
    game = Game(club.member(), club.member(), clock="hayago").play("Q16", "D4")
    black = person(club.url, phone=True).at_board(game.black, game)
    black.touch("K10")
    place = black.page.locator("#confirm").bounding_box()
    game.do(game.white, "offer_no_result")
    black.sees("Your opponent offers")
    assert black.page.locator("#confirm").bounding_box() == place
    black.shoot("offered", whole=False)
    black.press("Agree to no result")
    black.sees("End this game now, with no winner?")
    assert game.now["phase"] == "playing"


@heights
def test_the_move_button_new_chat_the_claim_and_the_result_are_in_view(club, person, height):
    game = Game(club.member(), club.member(), clock="hayago").play("Q16", "D4")
    black = person(club.url, phone=True, language="ja", height=height).at_board(game.black, game)
    black.touch("K10")
    for part in ("#confirm", "#board", ".far .clock", ".near .clock"):
        black.has_in_view(part)
    black.sees("考慮10回")
    black.shoot(f"in-view-{height}", whole=False)
    game.do(game.white, "chat", text="よろしくお願いします")
    black.has_in_view("#unread")
    black.page.click("#unread")
    black.has_in_view("#chat li")
    expect(black.page.locator("#unread")).to_be_hidden()

    game.white.live(game.id).close()
    black.sees(re.compile(r"あと2分5\d秒で"))
    club.server.pass_time(181)
    black.page.reload()
    black.has_in_view("[data-send=claim]")
    black.press("勝ちを宣言する")
    expect(black.page.locator("#dock")).to_contain_text("黒の勝ち")
    black.has_in_view("[data-show=verdict]")
    black.reads("[data-show=own-result]", "あなたの勝ちです。")


@heights
def test_the_count_and_its_button_are_in_view(club, person, height):
    game = Game(club.member(), club.member(), size=9).play(*WALLS)
    black = person(club.url, phone=True, language="ja", height=height).at_board(game.black, game)
    black.sees("黒が3目半多い")
    black.has_in_view("#accept")
    black.shoot(f"count-in-view-{height}", whole=False)


def test_enter_in_the_officers_reason_asks_first_and_states_the_result(club, person):
    game = Game(club.member(), club.member(), size=9).play(*WALLS)
    game.do(game.black, "mark", dead=["G7"])
    game.do(game.black, "refer")
    judge = person(club.url).at_board(club.member(roles=["go_officer"]), game)
    judge.page.get_by_label("The reason for your decision").fill("It is dead.")
    judge.page.keyboard.press("Enter")
    judge.reads("dialog[open] .score", "Black wins by 3.5")
    judge.page.keyboard.press("Enter")
    expect(judge.page.locator("dialog[open]")).to_have_count(0)
    judge.press("Rule no result")
    judge.reads("dialog[open] .score", "No result")
    assert game.now["phase"] == "counting"
    judge.press("Yes, settle it")
    judge.sees("No result, by an officer's decision.")


def test_referring_warns_when_the_only_go_officer_is_a_player(club, person):
    club.change(lambda: RoleGrant.objects.filter(role="go_officer").delete())
    game = Game(club.member(roles=["go_officer"]), club.member(), size=9).play(*WALLS)
    white = person(club.url).at_board(game.white, game)
    white.press("We disagree: ask an officer")
    white.sees("This club has no Go officer outside this game.")
    club.member(roles=["go_officer"])
    white.page.reload()
    white.press("We disagree: ask an officer")
    white.sees("Hand the count to a Go officer?")
    white.does_not_see("This club has no Go officer outside this game.")


def test_a_challenge_can_be_accepted_without_scrolling_past_the_news(club, person):
    officer, rival, newcomer = club.member(2000, roles=["go_officer"]), club.member(2000), club.member()
    disputed = Game(rival, newcomer, size=9).play(*WALLS)
    disputed.do(rival, "refer")
    rival.challenge(officer, rated=True, clock="jikkuri", colour=None).raise_for_status()
    reader = person(club.url, phone=True, language="ja", width=390).sign_in(officer.name)
    expect(reader.page.locator(".news").first).to_be_visible()
    reader.has_in_view(".offer .primary")
    reader.shoot("challenged", whole=False)


def test_playing_again_keeps_the_terms(club, person):
    clock = {"main": 2700, "byoyomi": 30, "reserves": 3}
    game = Game(club.member(), club.member(), size=13, stones=3, komi=-2, clock=clock)
    game.do(game.white, "resign")
    white = person(club.url).at_board(game.white, game)
    white.press("Play again")
    white.press("Send the challenge")
    white.sees("Waiting for an answer")
    [again] = game.black.get("/challenges")
    assert (again["opponent"], again["colour"], again["clock"]) == (game.black.name, "white", clock)
    assert again["setup"] == {"size": 13, "stones": 3, "komi": -2}


def test_the_result_announces_a_change_of_rank_and_the_next_game_follows_the_table(club, person):
    game = Game(club.member(1695), club.member(1700), rated=True, clock="hayago")
    game.play("Q16", "D4")
    loser = game.white if game.white.rating == 1700 else game.black
    game.do(loser, "resign")
    reader = person(club.url, language="ja").at_board(loser, game)
    reader.sees("15級以下から14級に昇格")
    reader.sees("14級から15級以下に")
    expect(reader.page.locator("[data-show=own-result]")).to_have_text("あなたの負けです。 1700 → 1688")
    reader.press("もう一局")
    expect(reader.page.locator("[name=stones]")).to_have_value("table")
    expect(reader.page.locator("#preview")).to_contain_text("手番")


def test_a_refused_challenges_error_goes_once_the_field_is_corrected(club, person):
    rival = club.member(2000)
    asker = person(club.url).sign_in(club.member(2000).name, "/challenges/new")
    asker.page.get_by_label("Opponent").fill("Nobody")
    asker.press("Send the challenge")
    expect(asker.page.locator("[role=alert]")).to_contain_text("Nobody")
    asker.page.get_by_label("Opponent").fill(rival.name)
    asker.page.keyboard.press("Tab")
    expect(asker.page.locator(".note.error")).to_have_count(0)
