import io
import json
from zipfile import ZipFile

from kiin.services import games, verifying
from kiin.services.mail import drafts
from kiin.storage.models import Letter, Report, Role
from tests.support import library
from tests.support.program import Game, Live
from tests.support.visitor import words

RUDE, POLITE = "You <i>clumsy</i> oaf", "Good luck"


def report(pages, game, message, **fields):
    return pages.post(f"/conduct/games/{game.id}/report", message=message, **fields)


def decide(officer, game, choice="remove"):
    return officer.post(
        f"/conduct/reports/{Report.objects.filter(game=game.id).latest('id').id}", **{choice: ""}
    )


def all_in_archive(pages):
    archive = ZipFile(io.BytesIO(pages.get("/people/data.zip").content))
    return "".join(archive.read(name).decode() for name in archive.namelist())


def page_socket(club, pages, game):
    return Live(f"{club.url}/live/games/{game.id}", additional_headers=pages.cookies, origin=club.url)


def test_only_the_reported_message_reaches_the_officers_and_once_removed_it_reaches_nobody(club, moderator):
    writer, reader = club.member(), club.member()
    game, pages, writers_pages = Game(writer, reader), club.visitor(reader), club.visitor(writer)
    program, watcher = reader.live(game.id), moderator.live(game.id)
    for text in (POLITE, RUDE):
        game.do(writer, "chat", text=text)
    assert [program.until("chat")["number"] for _ in range(2)] == [0, 1]
    page = page_socket(club, pages, game)
    assert page.until("chat_so_far")["messages"][1]["text"] == RUDE
    assert RUDE in all_in_archive(writers_pages)

    assert "your name and anything that you add" in pages.read(f"/conduct/games/{game.id}/report")
    sent = report(pages, game, "chat-1", note="He says oaf often")
    assert (sent.url.path, "The officers have your report" in words(sent)) == (f"/games/{game.id}", True)
    assert "reported message awaits" in moderator.pages.read("/")
    desk = moderator.pages.read("/conduct")
    assert (RUDE in desk, "He says oaf often" in desk, POLITE in desk) == (True, True, False)
    assert "oaf often" not in all_in_archive(writers_pages)
    decide(moderator.pages, game)

    assert program.until("chat_removed")["number"] == 1
    for socket in (page, page_socket(club, writers_pages, game)):
        assert [each["text"] for each in socket.until("chat_so_far")["messages"]] == [POLITE, ""]
        socket.close()
    game.play("Q16")
    assert watcher.next()["type"] == "move"
    everything = [
        *map(all_in_archive, (pages, writers_pages)),
        *(each.read(path) for each in (pages, writers_pages) for path in ("/notices", f"/games/{game.id}")),
        pages.read(f"/conduct/games/{game.id}/report"),
        moderator.pages.read("/conduct"),
        audit := moderator.pages.get("/people/audit", format="csv").text,
        json.dumps(game.now),
        reader.http.get(f"/games/{game.id}/record").text,
    ]
    assert [text for text in everything if "oaf" in text] == []
    assert f"removed a message by {writer.name}" in audit
    assert "removed a message" in writers_pages.read("/notices")
    assert [fault for fault in verifying.faults() if fault.facts.get("game") == game.id] == []


def test_letters_that_are_already_in_the_outbox_go_without_the_removed_greeting(club, moderator, mail_member):
    writer, reader = mail_member("en"), mail_member("en")
    game = Game(writer, reader)
    writer.mail.answers(writer.mail.gets(f"/games/{game.id}"), "Q16\nYou are a clumsy oaf")

    def quoting():
        letters = Letter.objects.filter(game=game.id)
        return {each.member_id for each in letters if "oaf" in repr(drafts.draft(each))}

    assert quoting() == {writer.id, reader.id}
    report(club.visitor(reader), game, "chat-0")
    decide(moderator.pages, game)
    assert quoting() == set()


def test_a_remark_is_judged_though_its_writer_deletes_it_and_is_removed_for_both(club, moderator):
    writer, reader = club.member(), club.member()
    game = Game(writer, reader).play("Q16", "D4")
    game.do(writer, "resign")
    pages, writers_pages = club.visitor(reader), club.visitor(writer)
    card = library.card_of(pages, game.id)

    def remark(text):
        body = {"node": 1, "moves": [], "text": text}
        return library.call(writers_pages, "POST", f"{card}/remarks", json=body).json()["id"]

    report(pages, game, f"remark-{remark('A clumsy oaf')}")
    assert "oaf" in pages.get(f"/library/{card}").text
    decide(moderator.pages, game)
    for each in (pages, writers_pages):
        assert "oaf" not in each.get(f"/library/{card}").text + all_in_archive(each)

    report(pages, game, f"remark-{(second := remark('Still an oaf'))}")
    library.call(writers_pages, "DELETE", f"{card}/remarks/{second}")
    assert "Still an oaf" in moderator.pages.read("/conduct")
    assert "is removed" in words(decide(moderator.pages, game))


def test_a_message_that_is_left_stays_with_its_players_and_is_not_reported_again(club, moderator):
    writer, reader = club.member(), club.member()
    game, pages = Game(writer, reader), club.visitor(reader)
    game.do(writer, "chat", text=POLITE)
    report(pages, game, "chat-0")
    decide(moderator.pages, game, "leave")
    assert "no longer waiting" in words(decide(moderator.pages, game))
    report(pages, game, "chat-0")
    assert POLITE not in moderator.pages.read("/conduct")
    assert games.read(game.id).chat[0].text == POLITE
    assert "and left it" in pages.read("/notices")


def test_only_its_reader_reports_a_message_and_only_another_moderator_judges_it(club, moderator):
    reader = club.member(roles=[Role.GO_OFFICER])
    game, pages = Game(moderator, reader), club.visitor(reader)
    game.do(moderator, "chat", text=RUDE)
    administrator = club.visitor(club.member(roles=[Role.ADMINISTRATOR]))
    assert administrator.get(f"/conduct/games/{game.id}/report").status_code == 403
    for who, message in (
        (administrator, "chat-0"),
        (moderator.pages, "chat-0"),
        (pages, "chat-1"),
        (pages, "x"),
    ):
        report(who, game, message)
    assert not Report.objects.filter(game=game.id).exists()
    report(pages, game, "chat-0")
    assert RUDE not in moderator.pages.read("/conduct")
    decide(moderator.pages, game, "leave")
    decide(pages, game)
    assert RUDE in administrator.read("/conduct")


def test_a_report_follows_a_merger_and_outlasts_the_reporter_s_leaving(club, moderator):
    writer, reader, kept = club.member(), club.member(), club.member()
    game, pages = Game(writer, reader), club.visitor(reader)
    game.do(writer, "chat", text=RUDE)
    game.do(reader, "resign")
    report(pages, game, "chat-0")
    pages.post(f"/people/{reader.id}/leave", name=reader.name)
    administrator = club.visitor(club.member(roles=[Role.ADMINISTRATOR]))
    administrator.post(f"/people/{kept.id}/merge", other=writer.name, confirmed="1")
    assert f"{kept.name} {RUDE}" in moderator.pages.read("/conduct")
    decide(moderator.pages, game)
    assert games.read(game.id).chat[0].text == ""


def test_a_moderator_removes_another_member_s_upload(club, moderator):
    pages = club.visitor(uploader := club.member())
    library.upload(pages, {"a.sgf": library.sgf(library.random_moves(uploader.name, 30), PB=uploader.name)})
    [record_id] = library.found(pages, player=uploader.name)
    moderator.pages.post(f"/library/{record_id}/remove")
    assert pages.get(f"/library/{record_id}").status_code == 404
    assert f"Record {record_id}" in moderator.pages.read("/people/audit")
