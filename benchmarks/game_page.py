"""Opening a game of 300 moves in Chromium, and making one more.

Usage: python -m benchmarks.game_page [GAME...]

Cold is the first visit after the server has started, by a browser with an empty cache. Warm is the best of
the next three. Times are in milliseconds from the start of the visit, on loopback, in a phone's window.
The server's CPU time covers the page, its files, its sockets and all that it fetches.
"""

import asyncio
import os
import random
import shutil
import sys
from types import SimpleNamespace

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.load.playing import Game, play, seated
from benchmarks.load.scripts import GAMES, terms_of
from benchmarks.load.servers import new_club
from benchmarks.load.sockets import API
from kiin.catalogue import new_game
from kiin.referee.commands import Move
from kiin.referee.decide import decide
from kiin.referee.evolve import evolve

MOVES = 300
PHONE = {"viewport": {"width": 390, "height": 750}, "device_scale_factor": 2, "locale": "ja"}
ROW = "{:9}{:9}{:5}{:>7}{:>7}{:>10}{:>7}{:>11}"

# A timer set in a frame's callback fires once that frame has been painted.
WATCH = """
const painted = () => new Promise((done) =>
  requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
const once = (selector) => new Promise((done) => {
  const observer = new MutationObserver(() =>
    document.querySelector(selector) && done(observer.disconnect()));
  observer.observe(document, { childList: true, subtree: true });
}).then(painted);
window.board = once("#board use[data-point]");
window.list = once("#moves li:nth-child(300), .last-move [data-show=last]:not(:empty)");
"""
OPENED = """async () => {
  const times = { board: await window.board, list: await window.list };
  const [page] = performance.getEntriesByType("navigation");
  const files = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/static/"));
  const bytes = files.reduce((sum, file) => sum + file.transferSize, 0);
  return { ...times, server: page.responseStart - page.requestStart, kilobytes: bytes / 1000 };
}"""
# The socket is stopped first, so that the server cannot answer.
MOVED = """async (points) => {
  const kind = () =>
    document.querySelector(`#board use[data-point="${points.at(-1)}"]:not(.ghost)`)?.dataset.kind;
  const press = (point) => document.querySelector(`[data-cell="${point}"]`)
    .dispatchEvent(new MouseEvent("click", { bubbles: true }));
  WebSocket.prototype.send = () => {};
  points.slice(0, -1).forEach(press);
  await new Promise((done) => setTimeout(done, 200));
  const began = performance.now();
  press(points.at(-1));
  await new Promise(queueMicrotask);
  const script = performance.now() - began;
  let frames = 0;
  do await new Promise(requestAnimationFrame); while (++frames < 100 && !kind());
  return { frames, script };
}"""


def long_game(game):
    """Seeded random moves that do not end it, and the points to press for one more that needs no question."""
    chance, state = random.Random(1), new_game(terms_of(game))
    while len(state.moves) < MOVES:
        move = chance.choice(state.position.legal_moves())
        moved, *ending = decide(state, Move(state.position.turn, move, len(state.moves)), 0)
        if move != "pass" and not ending:
            state = evolve(state, moved)
    position, moves = state.position, [played.move for played in state.moves]
    layout, legal, pieces = position.layout(), position.legal_moves(), position.pieces()
    empty = [column + row for column in layout.columns for row in layout.rows if column + row not in pieces]
    routes = ([*origin, to] for origin in ([], *([each] for each in pieces)) for to in empty)
    is_plain = lambda move: [each for each in legal if each.startswith(move)] == [move]  # noqa: E731
    return moves, next(route for route in routes if is_plain("".join(route)))


async def play_out(server, tables):
    games = [Game(API, table) for table in tables]
    async with seated(server, games):
        await play(games)


def visit(server, page, table):
    page.goto("about:blank")
    before, _ = server.cpu_seconds()
    page.goto(f"{server.address}/games/{table.game_id}")
    opened = page.evaluate(OPENED)
    page.wait_for_selector(".chat")
    used = 1000 * (server.cpu_seconds()[0] - before)
    return [opened["server"], opened["board"], opened["list"], opened["kilobytes"], used]


def measure(server, browser, title, table, route):
    server.kill()
    server.start()
    with browser.new_context(**PHONE) as context:
        name, value = table.players[0].cookie.split("=")
        context.add_cookies([{"name": name, "value": value, "url": server.address}])
        context.add_init_script(WATCH)
        page = context.new_page()
        cold, *later = (visit(server, page, table) for _ in range(4))
        for warmth, figures in ("cold", cold), ("warm", map(min, zip(*later, strict=True))):
            print(ROW.format(*title, warmth, *(f"{figure:.0f}" for figure in figures)), flush=True)
        if route:
            print(
                "{:23}a move shows in frame {frames}, after {script:.1f} ms of script".format(
                    "", **page.evaluate(MOVED, route)
                )
            )


def main(games):
    scripts = {game: long_game(game) for game in games}
    options = SimpleNamespace(postgresql=None, workers=1)
    twice = [(game, moves) for game, (moves, _) in scripts.items() for _ in range(2)]
    with new_club(options, twice) as (server, club), server:
        asyncio.run(play_out(server, club.tables))
        for table in club.tables[1::2]:
            headers = {"Authorization": f"Bearer {table.players[1].token}"}
            address = f"{server.address}/api/games/{table.game_id}/actions"
            httpx.post(address, json={"type": "resign"}, headers=headers, trust_env=False).raise_for_status()
        print(ROW.format("", "", "", "server", "board", "move list", "KB", "server CPU"))
        with sync_playwright() as playwright:
            chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
            for game, live, finished in zip(games, club.tables[::2], club.tables[1::2], strict=True):
                measure(server, browser, (game, "live"), live, scripts[game][1])
                measure(server, browser, (game, "finished"), finished, None)


if __name__ == "__main__":
    os.environ["KIIN_LOG_LEVEL"] = "warning"
    main(sys.argv[1:] or GAMES)
