"""The gateway: one session for each shard, which can be resumed but does not outlive its process."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from rig import payloads
from rig.world import BOT_ID, Channel, Json, Message, World, snowflake

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_REPLAYED = 10_000  # events that are kept, or a long run would fill the memory
_SERVER_MESSAGES = 1 << 9  # an intent


@dataclass
class _Session:
    intents: int
    id: str = field(default_factory=lambda: str(snowflake()))
    events: list[bytes] = field(default_factory=list)
    more: asyncio.Event = field(default_factory=asyncio.Event)

    def add(self, name: str, data: Json) -> None:
        event = {"op": _DISPATCH, "t": name, "s": len(self.events) + 1, "d": data}
        self.events.append(json.dumps(event).encode())
        if len(self.events) > _REPLAYED:
            self.events[-_REPLAYED - 1] = b""
        self.more.set()

    async def stream(self, socket: web.WebSocketResponse, sent: int) -> None:
        with suppress(ConnectionError):
            while True:
                self.more.clear()
                while sent < len(self.events):
                    await socket.send_frame(self.events[sent], WSMsgType.TEXT)
                    sent += 1
                await self.more.wait()


class Gateway:
    def __init__(self, world: World) -> None:
        self._world = world
        self._sessions: dict[int, _Session] = {}
        self._connections: dict[web.WebSocketResponse, asyncio.Transport] = {}
        self._shards = 1
        self.online: dict[int, web.WebSocketResponse] = {}  # by shard
        self.down = False
        self.close_code: int | None = None  # with which it answers a bot that identifies
        self.counts: Counter[str] = Counter()

    def dispatch(self, server: int | None, name: str, data: Json) -> None:
        """What has no server goes to shard 0."""
        if session := self._sessions.get(self._shard_of(server or 0)):
            session.add(name, data)

    def announce(self, channel: Channel) -> None:
        event = "THREAD_UPDATE" if channel.thread else "CHANNEL_UPDATE"
        self.dispatch(channel.server, event, payloads.channel(channel))

    def announce_deletion(self, message: Message) -> None:
        server = message.channel.server
        session = self._sessions.get(self._shard_of(server or 0))
        if server and session and session.intents & _SERVER_MESSAGES:
            place = {"channel_id": str(message.channel.id), "guild_id": str(server)}
            session.add("MESSAGE_DELETE", {"id": str(message.id), **place})

    def drop(self) -> None:
        for transport in self._connections.values():
            transport.abort()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if self.down:
            raise web.HTTPServiceUnavailable
        socket, streams = web.WebSocketResponse(compress=False), []
        await socket.prepare(request)
        assert request.transport
        self._connections[socket] = request.transport
        try:
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                said: Json = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if said["op"] == _HEARTBEAT:
                    await socket.send_json({"op": _HEARTBEAT_ACK})
                elif said["op"] == _IDENTIFY and self.close_code:
                    await socket.close(code=self.close_code)
                elif said["op"] in (_IDENTIFY, _RESUME):
                    data = said["d"]
                    url = f"ws://{request.host}{request.path}"
                    shard = self._identify(data, url) if said["op"] == _IDENTIFY else self._resume(data)
                    if shard is None:
                        await socket.send_json({"op": _INVALID, "d": False})
                        continue
                    self.online[shard] = socket
                    stream = self._sessions[shard].stream(socket, data.get("seq", 0))
                    streams.append(asyncio.create_task(stream))
        except ConnectionError:
            pass  # a killed bot says no goodbye
        finally:
            del self._connections[socket]
            self.online = {shard: other for shard, other in self.online.items() if other is not socket}
            for task in streams:
                task.cancel()
        return socket

    def _shard_of(self, server: int) -> int:
        return (server >> 22) % self._shards

    def _identify(self, data: Json, url: str) -> int:
        shard, self._shards = map(int, data.get("shard", (0, 1)))
        self.counts["identify"] += 1
        session = self._sessions[shard] = _Session(data["intents"])
        servers = {key: held for key, held in self._world.servers().items() if self._shard_of(key) == shard}
        ready = {
            "user": payloads.user(BOT_ID),
            "application": payloads.application(),
            "guilds": [{"id": str(key), "unavailable": True} for key in servers],
            "shard": [shard, self._shards],
            "session_id": session.id,
            "resume_gateway_url": url,
        }
        session.add("READY", ready)
        for key, channels in servers.items():
            if key not in self._world.unavailable:
                session.add("GUILD_CREATE", payloads.server(key, channels))
        return shard

    def _resume(self, data: Json) -> int | None:
        for shard, session in self._sessions.items():
            if session.id == data["session_id"]:
                self.counts["resume"] += 1
                session.add("RESUMED", {})
                return shard
        return None
