"""The reference pages' examples, taken from the pages themselves."""

import json
import re
import shlex
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from tests.support.server import kiin

DOCS = Path(__file__).resolve().parents[2] / "docs"


def example(page, heading):
    """The first block of code under the heading, and the paragraph after it on one line."""
    section = (DOCS / page).read_text(encoding="utf-8").partition(f"{heading}\n")[2]
    code, after = re.search(r"```\w*\n(.*?)```\n\n(.*?)\n\n", section, re.S).groups()
    return code, " ".join(after.split())


def worked_out(command, folder):
    """The page prints the command's two sheets side by side."""
    code, claim = example("sheets.md", f"## `kiin {command}`")
    rows = [re.split(" {2,}", line) for line in code.splitlines()]
    sheets = folder / "people.csv", folder / "results.csv"
    for side, sheet in enumerate(sheets):
        sheet.write_text("\n".join(row[side] for row in rows if side < len(row)), encoding="utf-8")
    return json.loads(kiin(command, "--json", *sheets).stdout), claim


def test_the_rating_sheets_give_what_the_page_says(tmp_path):
    answer, claim = worked_out("rating", tmp_path)
    ratings = " and ".join(f"{member['name']} {member['rating']}" for member in answer["members"])
    assert claim == f"These two sheets give {ratings}."


def test_the_league_sheets_give_what_the_page_says(tmp_path):
    answer, claim = worked_out("league", tmp_path)
    (first, second), [roster] = answer["standings"], answer["next"]
    assert f"{first['name']} has {first['points']} points and {second['name']} {second['points']}," in claim
    assert claim.endswith(f"the next roster is {', '.join(roster)}.")


def test_the_api_s_challenge_starts_a_rated_game(club):
    challenger, rival = club.member(3000), club.member(3000)
    code, _ = example("api.md", "# API")
    words = shlex.split(code.replace("$TOKEN", challenger.token).replace("demo-take", rival.name))
    [address] = (word for word in words if word.startswith("http"))
    offer = httpx.post(
        club.url + urlsplit(address).path,
        headers=dict(value.split(": ") for option, value in pairwise(words) if option == "-H"),
        content=words[words.index("-d") + 1],
        trust_env=False,
    )
    game = rival.accept(offer).raise_for_status().json()
    assert (game["game"], game["rated"]) == ("go", True)
