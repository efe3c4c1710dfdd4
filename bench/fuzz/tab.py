"""One connection that sends bursts of sensible, ill-timed and spoiled frames."""

import asyncio
import json
import random
from collections.abc import Sequence

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close, CloseCode
from websockets.typing import Origin

from bench.fuzz.mutation import odd_value, spoiled_bytes, spoiled_json
from bench.fuzz.notes import Notes
from bench.fuzz.outlook import Circle, Outlook
from bench.fuzz.requests import Wishes
from harness.passkeys import ORIGIN
from samedeal_protocol import replies
from samedeal_protocol.credentials import Credentials, PasskeyOptions, PrivateLink
from samedeal_protocol.replies import REPLIES, AnyReply
from samedeal_protocol.tournaments import Tournament

# Frames are answered in order, and this one's error quotes it: so it marks the end of a burst.
_MARK = "end-of-burst"
_PATIENCE_SECONDS = 120
_SERVER_FAULTS = {"server_error", "store_unavailable"}  # the store is never touched here
_FAIR_CLOSES = {CloseCode.POLICY_VIOLATION, CloseCode.MESSAGE_TOO_BIG, CloseCode.INVALID_DATA}
_SAME_TAB = Close(CloseCode.TRY_AGAIN_LATER, "reconnect")  # a connection of that name took over


class Tab:
    def __init__(self, dice: random.Random, notes: Notes, circle: Circle, player: int) -> None:
        self._dice, self._notes, self._circle = dice, notes, circle
        self._wishes = Wishes(dice, notes, circle)
        self._outlook = Outlook(player)
        self._burst: list[bytes] = []
        self._unanswered_moves = 0

    async def run(self, urls: Sequence[str], frames: int) -> None:
        """Until all tabs together have sent so many frames."""
        while self._notes.sent["frames"] < frames:
            self._outlook = Outlook(self._outlook.player)
            socket = await connect(
                self._dice.choice(urls),
                proxy=None,
                origin=Origin(ORIGIN),
                open_timeout=_PATIENCE_SECONDS,
                ping_interval=None,
                max_queue=None,
                max_size=None,
            )
            try:
                await self._converse(socket, frames)
            except ConnectionClosed as closed:
                close = closed.rcvd
                if close and close.code not in _FAIR_CLOSES and close != _SAME_TAB:
                    self._note(f"the server closed with {close}")
            except TimeoutError:
                self._note("the server stopped answering")
            finally:
                socket.transport.abort()

    async def _converse(self, socket: ClientConnection, frames: int) -> None:
        dice = self._dice
        while self._notes.sent["frames"] < frames:
            self._unanswered_moves, self._burst = 0, []
            for _ in range(dice.randint(1, 3)):
                self._burst += self._next_frames()
            for frame in self._burst:
                await socket.send(frame, text=dice.random() > 0.002 or b'"move"' in frame)
                self._notes.sent["frames"] += 1
            if dice.random() < 0.01:
                return  # hang up with all that in flight
            await socket.send(json.dumps({"type": _MARK}))
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while self._hear(REPLIES.validate_json(await socket.recv())):
                    pass
            if self._unanswered_moves > 0:
                self._note("a move got no answer")
            snapshot = self._outlook.snapshot
            if snapshot and snapshot.phase in ("lobby", "countdown"):
                await asyncio.sleep(dice.uniform(0, 0.4))  # or it would never stay for the start

    def _next_frames(self) -> list[bytes]:
        dice, outlook, roll = self._dice, self._outlook, self._dice.random()
        if roll < 0.55:
            requests = self._wishes.sensible(outlook) if roll < 0.3 else [self._wishes.any(outlook)]
            self._unanswered_moves += sum(wish["type"] == "move" for wish in requests)
            return [json.dumps(wish).encode() for wish in requests]
        self._notes.sent["spoiled frames"] += 1
        wish = self._wishes.any(outlook)
        if roll < 0.85 and (fields := sorted(wish.keys() - {"type"})):
            name = dice.choice(fields)
            return [json.dumps(wish | {name: odd_value(dice, wish[name] or "")}).encode()]
        text = json.dumps(wish)
        if dice.random() < 0.5:
            return [spoiled_json(dice, text).encode()]
        data = spoiled_bytes(dice, text.encode())
        # Bad UTF-8 and an overlong frame end the connection, so they are kept rare.
        if dice.random() < 0.02:
            return [dice.choice((data, data.ljust(5000)))]
        return [data.decode(errors="replace").encode()]

    def _hear(self, reply: AnyReply) -> bool:
        """False at the mark."""
        outlook, notes, circle = self._outlook, self._notes, self._circle
        match reply:
            case replies.Error() if _MARK in reply.message:
                return False
            case replies.Error(code=code, request=request):
                notes.refusals[code] += 1
                self._unanswered_moves -= request == "move"
                if code in _SERVER_FAULTS:
                    self._note(f"{code} for {request}")
                elif code == "bad_token" and request is None:  # another tab has signed this one out
                    self._outlook = Outlook(outlook.player)
                elif code == "bad_token" and not outlook.id:
                    circle.tokens.pop(outlook.player, None)
            case replies.Welcome():
                outlook.id = reply.player.id
                if circle.tokens.setdefault(outlook.player, reply.token) == reply.token:
                    circle.ids[outlook.player] = outlook.id
                    notes.ids.append(outlook.id)
                    notes.tokens.append(reply.token)
            case PrivateLink() if circle.ids.get(outlook.player) == outlook.id:
                circle.tokens[outlook.player] = reply.token
            case Credentials():
                outlook.credentials = [each.id for each in (*reply.devices, *reply.passkeys)]
            case PasskeyOptions():
                outlook.passkey_options = reply.options
            case replies.Club():
                circle.clubs.append(reply)
                notes.clubs.append(reply.id)
            case replies.Deleted():
                self._outlook = Outlook(outlook.player)
            case replies.Snapshot(code=code, you=you):
                outlook.snapshot = reply
                outlook.tournament = outlook.tournament if reply.room.tournament else None
                outlook.n, outlook.legal = (you.n, you.legal) if you else (0, [])
                if reply.room.kind == "room" and code not in circle.codes:
                    circle.codes.append(code)
                if code not in notes.codes[-200:]:
                    notes.codes.append(code)
            case Tournament(code=code):
                outlook.tournament = reply
                for known in (circle.codes, notes.tournaments):
                    if code not in known:
                        known.append(code)
            case replies.Moved():
                self._unanswered_moves -= 1
                outlook.n, outlook.legal = max(outlook.n, reply.n), reply.legal
            case replies.Finished() if reply.replay:  # a run that waits or was dropped has none
                notes.finished.append(reply.code)
            case replies.Left() | replies.Queued():
                outlook.snapshot = outlook.tournament = None
        notes.replies[reply.type] += 1
        return True

    def _note(self, finding: str) -> None:
        self._notes.findings.append(f"{finding}, after {self._burst!r:.600}")
