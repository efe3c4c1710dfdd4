"""Sends the leaders' boards in a tournament with open boards, after the delay its host chose."""

from dataclasses import dataclass

from samedeal_protocol.tournaments import OpenBoard, TournamentBoards
from samedeal_server.gateway.connection import Connection, framed
from samedeal_server.pacing import paced
from samedeal_server.race import views
from samedeal_server.race.run import Run
from samedeal_server.services.live.replica import Replica
from samedeal_server.services.modes.tournaments.replica import TournamentReplica
from samedeal_server.services.services import Services

_BOARDS = 4


@dataclass(slots=True)
class _Followed:
    id: str
    replica: Replica
    run: Run

    def play_until(self, ms: int) -> None:
        moves = self.replica.race.seats[self.id].moves
        while self.run.n < len(moves) and (move := moves[self.run.n]).ms <= ms:
            self.run = self.run.step(move.move, move.played)


class OpenBoards:
    def __init__(self, services: Services, replica: TournamentReplica) -> None:
        self._services, self._replica = services, replica
        self._followed: dict[str, _Followed] = {}  # by the race's code

    async def show(self, viewers: list[Connection]) -> None:
        tournament, play, store = self._replica.tournament, self._replica.play, self._services.store
        at, start = store.clock.now() - tournament.options.board_delay_ms, tournament.start
        if (
            not viewers
            or tournament.phase != "round"
            or play.round != tournament.round
            or at < start
        ):
            self.close()
            return
        leaders = [play.field.scores[id] for id in play.field.order[:_BOARDS]]
        self._keep({score.code for score in leaders})
        names = await store.players.names(score.id for score in leaders)
        boards = []
        for score in leaders:
            if followed := self._followed.get(score.code) or await self._follow(*score[:2]):
                followed.play_until(at - start)
                board = followed.run.board
                view, name = views.view(board), names[score.id]
                boards.append(
                    OpenBoard(id=score.id, name=name, progress=board.progress, board=view)
                )
        frame = framed(
            TournamentBoards(code=tournament.code, round=play.round, at=at, boards=boards)
        )
        async for viewer in paced(viewers):
            viewer.push(frame)

    def close(self) -> None:
        self._keep(set())

    def _keep(self, codes: set[str]) -> None:
        for code, followed in [*self._followed.items()]:
            if code not in codes or followed.replica.is_lost:
                self._services.replicas.release(self._followed.pop(code).replica)

    async def _follow(self, id: str, code: str) -> _Followed | None:
        async with self._services.replicas.peek(code) as replica:
            if replica:
                self._services.replicas.hold(replica)
                self._followed[code] = _Followed(id, replica, Run(replica.race.board))
        return self._followed.get(code)
