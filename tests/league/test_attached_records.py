import re

from tests.support.library import call, upload


def test_the_secretary_attaches_a_record_to_a_finished_league_game(in_play):
    (sente, _), game_id = next(iter(in_play.games(1, 1).items()))
    in_play.players[sente].act(game_id, "resign").raise_for_status()
    secretary = in_play.secretary
    [record] = upload(secretary, {"paper.usi": "startpos moves 7g7f 3c3d"})["added"].values()
    [target] = re.findall(r'value="(fixture-\d+)"', secretary.get(f"/library/{record}/attach").text)
    call(secretary, "POST", f"{record}/attach", data={"target": target}).raise_for_status()
    assert f'"/library/{record}"' in secretary.get(f"/games/{game_id}/result").text
