"""The bounds on connections and addresses, on a real uvicorn with short limits and pages that do nothing."""

import asyncio
import threading
from collections import Counter
from contextlib import ExitStack, contextmanager

import httpx
import pytest
import uvicorn
from django.test import override_settings

from kiin.services.limits import table
from kiin.site import connections
from kiin.site.gate import Gate
from tests.support.limits import connected, status_from, wait_of
from tests.support.server import eventually

GET = b"GET %b HTTP/1.1\r\nHost: localhost\r\n\r\n"
BIG = ("/big", "/people/data.zip", "/library/1/sheet.pdf")
HELD = ("/sign-in", "/held", "/ranking", "/people/audit")


class Pages:
    """Those in `BIG` are larger than the system's buffers. Those in `HELD` wait until they are let go."""

    def __init__(self):
        self.running, self.let_go = Counter(), threading.Event()

    async def __call__(self, scope, receive, send):
        path = scope["path"]
        self.running[path] += 1
        while path in HELD and not self.let_go.is_set():
            await asyncio.sleep(0.01)
        await send({"type": "http.response.start", "status": 404 if path == "/missing" else 200})
        for _ in range(64 if path in BIG else 0):
            await send({"type": "http.response.body", "body": bytes(table.MIB), "more_body": True})
        await send({"type": "http.response.body"})
        self.running[path] -= 1


@pytest.fixture
def serving(monkeypatch):
    @contextmanager
    def start(**limits):
        for name, value in limits.items():
            monkeypatch.setattr(table, name, value)
        pages = Pages()
        config = uvicorn.Config(
            Gate(pages, None).request,
            port=0,
            interface="asgi3",
            lifespan="off",
            http=connections.Http,
            log_config=None,
            forwarded_allow_ips="127.0.0.1",
        )
        server = uvicorn.Server(config)
        (thread := threading.Thread(target=server.run)).start()
        try:
            eventually(lambda: server.started)
            pages.port = server.servers[0].sockets[0].getsockname()[1]
            with httpx.Client(base_url=f"http://127.0.0.1:{pages.port}", trust_env=False) as pages.http:
                yield pages
        finally:
            pages.let_go.set()
            server.should_exit = True
            thread.join()

    return start


def sent(stack, pages, request):
    connection = stack.enter_context(connected(pages.port))
    connection.sendall(request)
    return connection


def upload(size, length):
    return b"POST /held HTTP/1.1\r\nContent-Length: %d\r\n\r\n%b" % (length, bytes(size))


ELSEWHERE = {"X-Forwarded-For": "192.0.2.1"}


def test_idle_connections_and_slow_heads_and_bodies_are_given_up(serving):
    with serving(HEAD_SECONDS=0.5, BODY_SECONDS=0.2) as pages, ExitStack() as stack:
        idle, slow_head = sent(stack, pages, b""), sent(stack, pages, b"GET / HTTP/1.1\r\nHo")
        slow_body, slow_second = sent(stack, pages, upload(1, 2)), sent(stack, pages, GET % b"/" + b"GET /")
        assert idle.recv(1) == b""
        assert (status_from(slow_head), status_from(slow_body)) == (408, 408)
        assert slow_second.makefile("rb").read().startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("behind", [b"", GET % b"/"], ids=["alone", "with a request behind"])
def test_a_reader_who_takes_nothing_is_dropped(serving, behind):
    with serving(STALLED_SECONDS=0.1) as pages, ExitStack() as stack:
        assert status_from(sent(stack, pages, GET % b"/big" + behind)) == 200
        eventually(lambda: not pages.running["/big"])


def test_an_address_has_only_so_many_connections_unless_a_load_test_lifts_the_limit(serving):
    with serving(CONNECTIONS_BY_ADDRESS=3) as pages:
        with ExitStack() as stack:
            assert [status_from(sent(stack, pages, GET % b"/")) for _ in range(3)] == [200] * 3
            assert status_from(sent(stack, pages, b"")) == 429
            with override_settings(KIIN_RATE_LIMITS=False):
                assert status_from(sent(stack, pages, GET % b"/")) == 200
        eventually(lambda: not connections._open)
        assert pages.http.get("/").status_code == 200


def test_a_crowd_signing_in_waits_its_turn_and_leaves_the_threads_to_others(serving):
    with serving() as pages, ExitStack() as stack:
        crowd = [sent(stack, pages, b"POST /sign-in HTTP/1.1\r\n\r\n") for _ in range(200)]
        assert pages.http.get("/").status_code == 200
        assert pages.running["/sign-in"] == table.SLOW_THREADS
        pages.let_go.set()
        assert {status_from(connection) for connection in crowd} == {200}


def test_one_address_takes_only_its_share_of_the_threads_and_of_the_queue(serving):
    with serving(REQUESTS_BY_ADDRESS=20) as pages, ExitStack() as stack:
        for _ in range(20):
            sent(stack, pages, GET % b"/held")
        assert pages.http.get("/", headers=ELSEWHERE).status_code == 200
        assert pages.running["/held"] == table.THREADS_BY_ADDRESS
        assert wait_of(pages.http.get("/"))


def test_bodies_take_only_so_much_memory_and_a_move_always_has_room(serving):
    with serving(HELD_BYTES_BY_ADDRESS=50_000, HELD_BYTES=60_000) as pages, ExitStack() as stack:
        held = sent(stack, pages, upload(50_000, 50_000))
        eventually(lambda: pages.running["/held"])
        assert wait_of(pages.http.post("/", content=bytes(5000)))
        assert pages.http.post("/", content=bytes(5000), headers=ELSEWHERE).status_code == 200
        assert wait_of(pages.http.post("/", content=bytes(20_000), headers=ELSEWHERE))
        assert pages.http.post("/", content=bytes(500)).status_code == 200
        pages.let_go.set()
        assert status_from(held) == 200
        eventually(lambda: pages.http.post("/", content=bytes(40_000)).status_code == 200)


def test_an_address_whose_requests_keep_being_refused_is_stopped_at_the_gate(serving):
    with serving(REFUSED_REQUESTS=table.Rate("refused_requests", 5, 500)) as pages:
        assert {pages.http.get("/").status_code for _ in range(10)} == {200}
        assert [pages.http.get("/missing").status_code for _ in range(7)] == [404] * 6 + [429]
        stopped = pages.http.get("/api/games", headers={"Accept-Language": "ja"})
        assert 50 < wait_of(stopped) <= 100
        assert "2分後" in stopped.json()["error"]["message"]
        assert pages.http.get("/", headers=ELSEWHERE).status_code == 200


@pytest.mark.parametrize("path", BIG[1:])
def test_slow_downloads_hold_up_nobody_else_s_pdf(serving, path):
    with serving() as pages, ExitStack() as stack:
        for _ in range(table.SLOW_THREADS):
            assert status_from(sent(stack, pages, GET % path.encode())) == 200
        assert pages.http.get("/library/2/sheet.pdf", headers=ELSEWHERE).status_code == 200
        assert pages.running[path] == table.SLOW_THREADS


@pytest.mark.parametrize("path", ["/ranking", "/people/audit"])
def test_a_page_that_is_asked_for_as_a_sheet_takes_a_slow_turn(serving, path):
    with serving() as pages, ExitStack() as stack:
        for _ in range(table.THREADS_BY_ADDRESS):
            sent(stack, pages, GET % f"{path}?format=csv".encode())
        assert pages.http.get("/", headers=ELSEWHERE).status_code == 200
        assert pages.running[path] == table.SLOW_THREADS
