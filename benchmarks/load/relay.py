"""The limit for live play: the same web server, passing each message to both players and doing nothing else.

Usage: python -m benchmarks.load.relay PORT
"""

import sys
from collections import defaultdict

import uvicorn

rooms = defaultdict(list)


async def relay(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    room = rooms[scope["path"]]
    room.append(send)
    await send({"type": "websocket.send", "text": '{"type":"game"}'})
    while (message := await receive())["type"] == "websocket.receive":
        for tell in room:
            await tell({"type": "websocket.send", "text": message["text"]})
    room.remove(send)


if __name__ == "__main__":
    uvicorn.run(
        relay,
        port=int(sys.argv[1]),
        lifespan="off",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        log_level="error",
    )
