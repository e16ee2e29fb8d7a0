"""schemathesis, on the OpenAPI description. KIIN_FUZZ_EXAMPLES makes the run longer."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.limits import new_address
from tests.support.program import WALLS, Game

EXAMPLES = os.environ.get("KIIN_FUZZ_EXAMPLES")


@pytest.mark.thorough
def test_no_generated_call_is_answered_with_a_fault(club, tmp_path):
    member, rival = club.member(rating=1700), club.member(rating=1800)
    games = [Game(member, rival, game=name) for name in ("go", "shogi", "chushogi")]
    games.append(Game(member, rival, size=9).play(*WALLS))
    # Left to itself, it would seldom get past the look-up of a game or a name.
    known = {
        "path.game_id": [game.id for game in games],
        "path.challenge_id": [rival.challenge(member).json()["id"] for _ in range(4)],
        "path.name": [member.name],
        "body.game": ["go", "shogi", "chushogi"],
        "body.opponent": [rival.name],
        "body.ply": [0, 1],
    }
    (tmp_path / "schemathesis.toml").write_text(
        "".join(
            f"dictionaries.d{number}.values = {values}\n"
            f'parameters."{place}" = {{ dictionary = "d{number}", probability = 0.8 }}\n'
            for number, (place, values) in enumerate(known.items())
        ),
        encoding="utf-8",
    )
    (tmp_path / "openapi.json").write_bytes(member.http.get("/openapi.json").content)
    options = {
        "url": club.url,
        "request-timeout": 60,
        "suppress-health-check": "too_slow",
        "checks": "not_a_server_error",
        "phases": "examples,coverage,fuzzing,stateful" if EXAMPLES else "fuzzing",
        "max-examples": EXAMPLES or 15,
        "seed": 1,
        "generation-database": "none",
    }
    done = subprocess.run(
        [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            "openapi.json",
            f"--header=Authorization: Bearer {member.token}",
            f"--header=X-Forwarded-For: {new_address()}",
            *(f"--{name}={value}" for name, value in options.items()),
        ],
        cwd=tmp_path,
        env=os.environ | {"NO_PROXY": "127.0.0.1"},
        capture_output=True,
        encoding="utf-8",
    )
    print(done.stdout)
    assert done.returncode == 0, done.stderr
