"""Clients that do as docs/clients.md says: they retry with one key, and resume their streams."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import uuid4

import httpx

from tests.support.playing import eager

RETRY_SECONDS = 0.5
SILENCE_SECONDS = 40  # more than two of a stream's heartbeats
LOST_REPLIES = 0.05  # a kill seldom falls between a commit and its reply, so this simulates it


@dataclass
class Seen:
    """What one player has received and sent in one game."""

    seat: int
    events: list = field(default_factory=list)
    moves: list = field(default_factory=list)  # those that were acknowledged
    seq: int = 0  # of the latest view

    @property
    def is_over(self):
        return bool(self.events) and self.events[-1]["type"] == "game_ended"


class Player:
    def __init__(self, client, route, rng, drill):
        self.client, self.route, self.rng, self.drill = client, route, rng, drill
        options = {"base_url": client.base_url, "headers": client.headers}
        self.http = httpx.AsyncClient(
            **options, timeout=SILENCE_SECONDS, trust_env=False, verify=False
        )

    async def post(self, path, body, prefix=""):
        """Posts with one idempotency key, again and again until it is accepted or refused."""
        key = str(uuid4())
        while True:
            try:
                headers = {"Idempotency-Key": key}
                reply = await self.http.post(prefix + path, json=body, headers=headers)
            except httpx.TransportError:
                self.drill.tally["requests cut off"] += 1
            else:
                if self._is_answer(reply):
                    if not (reply.is_success and self.rng.random() < LOST_REPLIES):
                        return reply
                    self.drill.tally["accepted requests sent again"] += 1
                    key = str(uuid4()) if self.drill.sabotage == "double" else key
                    prefix = prefix and self.route.for_repeat(prefix)
            await self._back_off()

    async def play(self, path, seen, *, timed):
        """Plays from the stream alone, so a lost timer task stalls the game until a reconnect."""
        while True:
            with suppress(httpx.TransportError):
                async for update in self._updates(path, seen):
                    seen.events += update["events"]
                    await self._respond(path, update["game"], seen, timed=timed)
            if seen.is_over:
                return
            self.drill.tally["streams opened again"] += 1
            await self._back_off()

    async def _updates(self, path, seen):
        after = seen.events[-1]["seq"] if seen.events else 0
        skipped = bool(after) and self.drill.sabotage == "gap"
        headers = {"Last-Event-ID": str(after + skipped)}
        url = f"{self.route.for_stream(seen.seat)}{path}/stream"
        async with self.http.stream("GET", url, headers=headers) as reply:
            if self._is_answer(reply):
                async for line in reply.aiter_lines():
                    if line.startswith("data: "):
                        yield json.loads(line.removeprefix("data: "))

    async def _respond(self, path, view, seen, *, timed):
        if view["seq"] <= seen.seq or view["outcome"]:
            return
        seen.seq = view["seq"]
        if view["seats"][seen.seat]["status"] == "away":
            await self.post(f"{path}/join", {})
        elif view["you"]["legal"] and not (timed and self.drill.lets_the_clock_run(self.rng)):
            await self.drill.think(self.rng)
            move = eager(view["you"]["legal"])
            # Where no clock can overtake a move, the key alone must keep it from being doubled.
            body, prefix = move if timed else {**move, "prompt": None}, self.route.for_move()
            reply = await self.post(f"{path}/moves", body, prefix)
            if reply.is_success:
                self.route.accepted_moves[prefix] += 1
                seen.moves.append((move["type"], move.get("card")))
                seen.seq = reply.json()["seq"] - 1  # the stream is yet to bring that view

    def _is_answer(self, reply):
        if reply.is_server_error:
            self.drill.tally[f"replies of {reply.status_code}"] += 1
        if reply.status_code not in (200, 201, 204, 409, 502, 503):
            self.drill.unexpected_replies.append(
                f"{reply.status_code} from {reply.request.url.path}"
            )
        return not reply.is_server_error

    async def _back_off(self):
        await asyncio.sleep(self.rng.uniform(0.5, 1.5) * RETRY_SECONDS)
