"""Requests and sockets handed straight to the server's applications, so that only their work is timed."""

import asyncio
import json

import httpx
from django.core.handlers.wsgi import WSGIHandler
from django.test import RequestFactory
from django.utils.encoding import iri_to_uri

from benchmarks.speed.meter import meter
from kiin.live.app import Live
from tests.access.visitors import Answer, Visitors

_HOST = "localhost"


class DirectVisitors(Visitors):
    """Each request leaves its cost in `meter.last`."""

    def __init__(self):
        super().__init__(f"http://{_HOST}")
        self._pages, self._loop = WSGIHandler(), asyncio.new_event_loop()

    def note(self, persona, where, *texts):
        """Nobody looks for secrets here."""

    def _request(self, method, path, headers, body):
        encoded, statuses = httpx.Request(method, "/", **body), []
        kind = encoded.headers.get("Content-Type", "")
        request = RequestFactory(headers={"Host": _HOST}).generic(
            method, iri_to_uri(path), encoded.read(), kind, headers=headers
        )
        # Making the request has decoded the path.
        environ = request.environ | {"PATH_INFO": request.path.encode().decode("latin-1")}
        with meter.timing():
            response = self._pages(environ, lambda status, _: statuses.append(status))
            content = b"".join(response)
            response.close()
        answered = {name.lower(): value for name, value in response.items()}
        answered["set-cookie"] = response.cookies.output()
        return Answer(response.status_code, content.decode(errors="replace"), answered)

    def _converse(self, persona, path, headers, action):
        return self._loop.run_until_complete(self._talk(path, headers | {"Host": _HOST}, action))

    async def _talk(self, path, headers, action):
        """With an action, the cost is the action's. With none, it is that of opening the socket."""
        live, inward, outward = Live(), asyncio.Queue(), asyncio.Queue()
        encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
        scope = {"type": "websocket", "path": path, "headers": encoded}

        async def hear_out(*texts):
            for text in (*texts, "{}"):
                inward.put_nowait({"type": "websocket.receive", "text": text})
            answer = Answer(200, "")
            while True:
                message = json.loads((await asyncio.wait_for(outward.get(), 60)).get("text", "{}"))
                if message.get("type") == "here" or message.get("code") == "invalid_request":
                    return answer
                if message.get("type") == "refused":
                    answer = Answer(409, str(message))

        with live.following():
            inward.put_nowait({"type": "websocket.connect"})
            serving = asyncio.create_task(live(scope, inward.get, outward.put))
            with meter.timing():
                answer = await hear_out()
            if action:
                with meter.timing():
                    answer = await hear_out(json.dumps(action))
            inward.put_nowait({"type": "websocket.disconnect"})
            await serving
        return answer
