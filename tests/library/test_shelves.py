import sys

from django.db import connection
from django.test.utils import CaptureQueriesContext

from kiin.files import record_batch
from kiin.files.record_batch import Batch, read_batch
from kiin.services.library import search
from tests.support.library import call, card_of, found, random_moves, sgf, upload, zipped
from tests.support.program import Game
from tests.support.server import eventually

KI2 = "先手：架空甲\n後手：架空乙\n▲９六歩 △１四歩 ▲９五歩\n"
CSA = "V2.2\nN+架空 甲\nN-架空乙\nPI\n+\n+9796FU\n-1314FU\n+9695FU\n"


def test_broken_files_are_named_and_the_others_load_once(club):
    moves = random_moves(1, 40)
    report = upload(
        club.visitor(club.member()),
        {
            "all.zip": zipped(
                {"a.sgf": sgf(moves, PB="本名"), "b.ki2": KI2.encode("cp932"), "c.sgf": "\n(;SZ[99])"}
            ),
            "again.sgf": sgf(moves, PB="別名") + " " * (1 << 20),
            "again.csa": CSA,
            "others.csa": CSA.replace("架空乙", "架空丙"),
            "empty.kif": "",
            "bomb.zip": zipped({"a.sgf": " " * (8 << 20)}),
            "deep.sgf": "(;SZ[9]" + "(;C[x]" * 11_000 + ")" * 11_001,
            "foul.sgf": "(;SZ[9]PB[架空反則];B[aa]\n;W[aa])",
        },
    )
    added = report["added"]
    assert list(added) == ["a.sgf", "b.ki2", "others.csa", "foul.sgf"]
    assert report["known"] == {"again.sgf": added["a.sgf"], "again.csa": added["b.ki2"]}
    places = [line.partition(": ")[0] for line in (*report["refused"], *report["partial"])]
    assert places == ["c.sgf:2", "empty.kif:1", "bomb.zip", "deep.sgf", "foul.sgf:2"]


def test_a_copy_that_names_its_players_and_a_short_game_of_another_day_are_kept(club):
    moves, forfeit = random_moves(77, 40), "(;SZ[19]PB[不戦甲]PW[不戦乙]DT[{}-01-01])"
    files = {"bare.sgf": sgf(moves), "named.sgf": sgf(moves, PB="記名")}
    files |= {f"{year}.sgf": forfeit.format(year) for year in (2020, 2021)}
    assert list(upload(club.visitor(club.member()), files)["added"]) == list(files)


def test_the_report_has_a_guessed_encoding_and_a_lost_variation(club):
    visitor = club.visitor(club.member())
    kif = "先手：変化甲\n手数----指手--\n1 ７六歩(77)\n2 ３四歩(33)\n\n変化：2手\n2 ５五歩(53)\n"
    files = {"e.sgf": "(;PB[山田太郎]PW[佐藤一郎]RE[白3目半勝ち];B[pd])".encode("euc-jp"), "v.kif": kif}
    guess, variation, *_ = upload(visitor, files)["noted"]
    assert guess.lower().startswith("e.sgf: the encoding was guessed to be euc")
    assert "--encoding" not in guess
    assert variation.startswith("v.kif:7: In a variation")
    assert list(upload(visitor, files)["noted"]) == [variation]


def test_a_copy_is_kept_if_it_adds_a_comment_or_a_variation(club):
    games = {
        "plain": ";B[aa];W[bb]",
        "comment": ";B[aa]C[good];W[bb]C[bad]",
        "same": ";B[aa]C[good];W[bb]C[bad]",
        "fewer": ";B[aa];C[ good ];W[bb]",
        "moved": ";B[aa];W[bb]C[good]",
        "variation": ";B[aa](;W[bb])(;W[cc];B[dd])",
        "shorter": ";B[aa](;W[bb])(;W[cc])",
        "passes": ";B[aa];W[bb];B[];W[]",
    }
    report = upload(club.visitor(club.member()), {name: f"(;PB[解説]{game})" for name, game in games.items()})
    assert list(report["added"]) == ["plain", "comment", "moved", "variation"]
    assert report["known"]["fewer"] == report["added"]["comment"]


def test_a_search_matches_variant_kanji(club):
    visitor = club.visitor(club.member())
    files = {"a": sgf([], PB="髙橋異体", PW="山﨑(異体", EV="櫻異体杯"), "b": sgf([], PB="渡邊異体")}
    a, b = upload(visitor, files)["added"].values()
    for player, record in {"高橋異体": a, "山崎(異体": a, "渡辺異体": b, "渡邉異体": b}.items():
        assert found(visitor, player=player) == {record}
    assert found(visitor, event="桜異体") == {a}


def test_a_reader_that_dies_costs_only_its_file(tmp_path, monkeypatch):
    dies = (
        "import os, kiin.files.record_batch as b; read = b.read_upload;"
        "b.read_upload = lambda name, *a, **k: os._exit(1) if name == 'bad' else read(name, *a, **k);"
        "b._main()"
    )
    monkeypatch.setattr(record_batch, "_READER", (sys.executable, "-c", dies))
    (tmp_path / "batch").write_bytes(b"x(;B[aa])")
    steps = list(read_batch(Batch(str(tmp_path / "batch"), [("bad", 1), ("good.sgf", 8)])))
    assert [(s.refused.file, s.refused.fault.code) for s in steps if s.refused] == [
        ("bad", "reading_stopped")
    ]
    assert [step.game.file for step in steps if step.game] == ["good.sgf"]


def test_a_piece_out_of_place_or_past_the_limit_is_refused(club):
    visitor, piece = club.visitor(club.member()), {"piece": ("blob", b"(;)")}
    assert call(visitor, "POST", "upload/7/5", files=piece).json()["code"] == "upload_broken"
    assert call(visitor, "POST", f"upload/7/{32 << 20}", files=piece).status_code == 413
    assert "did not arrive" in call(visitor, "POST", "upload/7", json={"files": [["a", 3]]}).json()["message"]


def test_searching_by_player_date_event_result_and_position(club):
    visitor, moves = club.visitor(club.member()), random_moves(2, 12)
    files = {
        "a": sgf(moves, PB="探索 Ｔａｒｏ", PW="探索花", DT="1801-05-05", EV="探索杯", RE="B+R"),
        "b": sgf(moves[:10], lambda x, y: (18 - y, x), PB="探索花", PW="探索taro", DT="1802", RE="B+2.5"),
        "c": sgf(moves[:8], lambda x, y: (x, 18 - y), PB="探索花", PW="探索次郎"),
    }
    a, b, c = upload(visitor, files)["added"].values()
    assert found(visitor, player="探索TARO") == {a, b}
    assert found(visitor, player="探索花 探索次郎") == {c}
    assert found(visitor, player="探索taro", result="won") == {a}
    assert found(visitor, player="探索taro", result="lost") == {b}
    assert found(visitor, player="探索", result="neither") == {c}
    assert found(visitor, player="探索", game="shogi") == set()
    assert found(visitor, event="探索杯") == {a}
    assert found(visitor, player="探索", since="1802-06-01") == {b}
    assert found(visitor, until="1801-12-31") == {a}
    assert [found(visitor, record=a, node=node) for node in (8, 9, 12)] == [{a, b, c}, {a, b}, {a}]
    assert found(visitor, record=a, node=7, moves=moves[7]) == {a, b, c}
    for query in ({"node": -1}, {"node": "x"}, {"moves": "Z99"}, {"moves": moves[0]}):
        assert visitor.get("/library", record=a, **query).status_code == 422


def test_a_club_game_joins_the_library_when_it_ends_and_its_copy_is_noticed(club):
    game = Game(club.member(name="棚入り（架空）"), club.member()).play("Q16", "D4")
    visitor = club.visitor(game.white)
    assert visitor.get(f"/library/games/{game.id}").status_code == 404
    game.do(game.white, "resign")
    [card] = eventually(lambda: found(visitor, player="棚入り", result="won"))
    assert upload(visitor, {"copy.sgf": visitor.get(f"/library/{card}/file").text})["known"] == {
        "copy.sgf": card
    }
    annotated = visitor.get(f"/library/{card}/file").text.rstrip().removesuffix(")") + ";C[An early end])"
    assert list(upload(visitor, {"notes.sgf": annotated})["added"]) == ["notes.sgf"]
    assert "Only the member who uploaded" in visitor.post(f"/library/{card}/remove", "/library").text


def test_a_handicap_game_of_chu_shogi_is_kept_drawn_and_printed(club):
    game = Game(club.member(), club.member(), game="chushogi", rules="lishogi", handicap="獅子二")
    game.play("7d7e", "7j7h").do(game.black, "resign")
    visitor = club.visitor(game.black, "ja")
    card = card_of(visitor, game.id)
    assert "獅子二" in visitor.read(f"/library/{card}")
    picture = visitor.get(f"/library/{card}/diagram.svg").text
    assert "獅" in picture
    assert "持駒" not in picture
    assert visitor.get(f"/library/{card}/diagram.png").content.startswith(b"\x89PNG")
    assert visitor.get(f"/library/{card}/sheet.pdf").content.startswith(b"%PDF")


def test_a_search_takes_as_many_queries_however_much_it_finds(club):
    files = {f"{n}": sgf(random_moves(90 + n, 5), PB="多数架空" if n else "単独架空") for n in range(6)}
    upload(club.visitor(club.member()), files)

    def shown(player):
        with CaptureQueriesContext(connection) as made:
            records = search.records_of(search.search(search.Query(player=player)), None)
            return len([each.names for each in records]), len(made)

    assert [club.outside(shown, name) for name in ("単独架空", "多数架空")] == [(1, 2), (5, 2)]


def test_a_record_dated_only_by_its_year_or_month_may_be_of_any_day_in_it(club):
    visitor, days = (
        club.visitor(club.member()),
        ("1704", "1705", "1705-04", "1705-05", "1705-05-04", "1705-06"),
    )
    added = upload(visitor, {day: sgf([], PB="日付架空", DT=day) for day in days})["added"]
    assert found(visitor, player="日付架空", since="1705-05-05") == {added[day] for day in days[1::2]}
