"""What the server does for each request."""

from collections.abc import Awaitable, Callable
from typing import Any

from samedeal_protocol import requests
from samedeal_server.gateway.socket.handlers import (
    clubs,
    credentials,
    entering,
    fair_play,
    identity,
    lobby,
    racing,
    studying,
    tournaments,
    unfinished,
)
from samedeal_server.gateway.socket.session import Session

_HANDLERS: dict[type[requests.Request], Callable[[Session, Any], Awaitable[None]]] = {
    requests.Hello: identity.hello,
    requests.Rename: identity.rename,
    requests.DeleteMe: identity.delete_me,
    requests.ListCredentials: credentials.list_all,
    requests.SignOut: credentials.sign_out,
    requests.ShowLink: credentials.show_link,
    requests.ReplaceLink: credentials.replace_link,
    requests.BeginPasskey: credentials.begin_passkey,
    requests.AddPasskey: credentials.add_passkey,
    requests.UsePasskey: credentials.use_passkey,
    requests.RemovePasskey: credentials.remove_passkey,
    requests.ListUnfinished: unfinished.list_all,
    requests.ListMarks: fair_play.list_marks,
    requests.AskReview: fair_play.ask_review,
    requests.Ping: identity.ping,
    requests.Create: entering.create,
    requests.Join: tournaments.join,
    requests.Watch: tournaments.watch,
    requests.Queue: entering.queue,
    requests.AcceptBot: entering.accept_bot,
    requests.Daily: entering.daily,
    requests.Ghost: entering.ghost,
    requests.Rematch: entering.rematch,
    requests.CarryOn: entering.carry_on,
    requests.Leave: tournaments.leave,
    requests.Ready: lobby.ready,
    requests.Start: tournaments.start,
    requests.Configure: lobby.configure,
    requests.AddBot: lobby.add_bot,
    requests.Remove: tournaments.remove,
    requests.Move: racing.move,
    requests.Done: racing.done,
    requests.React: racing.react,
    requests.Hint: studying.hint,
    requests.Assess: studying.assess,
    requests.Analyse: studying.analyse,
    requests.Follow: studying.follow,
    requests.Unfollow: studying.unfollow,
    requests.CreateTournament: tournaments.create,
    requests.Enter: tournaments.enter,
    requests.EndRound: tournaments.end_round,
    requests.Hold: tournaments.hold,
    requests.Finish: tournaments.finish,
    requests.CreateClub: clubs.create,
    requests.JoinClub: clubs.join,
    requests.OpenClub: clubs.open,
    requests.ConfigureClub: clubs.configure,
    requests.RemoveMember: clubs.remove_member,
    requests.LeaveClub: clubs.leave,
    requests.DeleteClub: clubs.delete,
    requests.ListClubs: clubs.list_all,
}


async def handle(session: Session, request: requests.AnyRequest) -> None:
    await _HANDLERS[type(request)](session, request)
