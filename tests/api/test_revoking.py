"""A revocation that overtakes a handshake."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from kiin.live import app
from kiin.rulings import refusal


def test_a_revocation_while_the_caller_is_being_identified_closes_the_socket(monkeypatch):
    live, answers = app.Live(), [SimpleNamespace(id=1, roles=set())]

    def identify(*_, **__):
        if not answers:
            raise refusal("not_signed_in")
        live._access.doubt(1)
        return answers.pop()

    async def handshake():
        closed = asyncio.Event()
        monkeypatch.setattr(app, "Socket", lambda *_: SimpleNamespace(hang_up=closed.set))
        monkeypatch.setattr(live, "_serve", lambda *_: asyncio.wait_for(closed.wait(), 5))
        await live({"path": "/api/games/1/live", "headers": []}, lambda: asyncio.sleep(0), None)
        return closed.is_set()

    monkeypatch.setattr(app.callers, "identify", identify)
    monkeypatch.setattr(app.callers, "language", lambda *_, **__: "en")
    monkeypatch.setattr(app, "Watcher", lambda *_, **__: None)
    # Playwright may be running a loop on this thread.
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, handshake()).result()
