"""What each version stored opens whole. `tools/keep_club.py` made these clubs, whose members are made up."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.program import Program
from tests.support.server import Server, kiin
from tests.support.visitor import Visitor

KEPT = sorted((Path(__file__).parents[1] / "kept_clubs").glob("*.zip"))


def test_a_club_is_kept():
    assert KEPT


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.stem)
def test_a_kept_club_opens_whole(kept, tmp_path):
    facts, folder = json.loads(kept.with_suffix(".json").read_text(encoding="utf-8")), tmp_path / "club"
    kiin("restore", kept, "--data", folder)
    kiin("verify", "--data", folder)
    with Server("--data", folder) as server, closing(Program(server.url, "", facts["token"])) as reader:
        for name, standing in facts["members"].items():
            member = reader.get(f"/members/{name}")
            assert [member["go"]["rating"], member["chushogi"]["rank"]] == standing
        for game_id, summary in facts["games"].items():
            game = reader.get(f"/games/{game_id}")
            assert [len(game["moves"]), game["winner"]] == summary
        assert len(reader.get("/league/terms")) == facts["terms"]
        with closing(Visitor(server.url)) as returning:
            returning.http.cookies.update(facts["cookie"])
            assert returning.is_signed_in
        with closing(Visitor(server.url)) as guest:
            guest.sign_in("demo-matsu", "kiin-demo")
            for path in ("/league/1", "/league/fame", "/ranks", "/library", "/notices", "/people/audit"):
                assert guest.get(path).url.path == path
                assert guest.get(path).is_success
