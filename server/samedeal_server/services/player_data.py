"""Every kind of data that is kept about a player, and how each is exported and deleted.

To keep something new about a player, add a `Kind` here and its fields to `Export`.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from samedeal_protocol.api import Export, Placing
from samedeal_protocol.base import Model
from samedeal_server.pacing import BATCH
from samedeal_server.services.inbox.friend_lists import FriendLists
from samedeal_server.services.inbox.items import Items
from samedeal_server.services.live.unfinished import Unfinished
from samedeal_server.services.moderation import reporting
from samedeal_server.services.modes.challenges import Challenges
from samedeal_server.services.modes.runs import Runs
from samedeal_server.services.modes.tournaments.tournaments import Tournaments
from samedeal_server.services.notifications import reminders, subscriptions
from samedeal_server.services.people import blocks, clubs, credentials, friends, tokens
from samedeal_server.services.results import filing, ghost_tries, profiles
from samedeal_server.services.results.histories import Histories, History
from samedeal_server.services.results.totals import Tally
from samedeal_server.store import keys
from samedeal_server.store.results.results import StoredResult
from samedeal_server.store.store import Store

Fields: TypeAlias = dict[str, Any]  # of `Export`; a long list is given as a `LongList`


class LongList(NamedTuple):
    """A list that is read and encoded a batch at a time, so that moves get in between."""

    read: Callable[[slice], Awaitable[Sequence[Model]]]

    async def encoded(self) -> bytes:
        batches = []
        for first in count(0, BATCH):
            if not (items := await self.read(slice(first, first + BATCH))):
                break
            batches.append(b",".join(each.encode() for each in items))
        return b"[%s]" % b",".join(batches)


class Owner(NamedTuple):
    """The player who asks for their export."""

    id: str
    holder: tokens.Holder
    token: str


@dataclass(frozen=True)
class Kind:
    keys: Sequence[Callable[[str], str]]  # the player's own, which are all deleted at the end
    export: Callable[[Owner], Awaitable[Fields]]
    # Removes what lies outside those keys, given the player's id. It may be run twice.
    forget: Callable[[str], Awaitable[object]] | None = None


def field(name: str, read: Callable[[str], Awaitable[object]]) -> Callable[..., Awaitable[Fields]]:
    """Export one field, which is read by the player's id."""

    async def export(owner: Owner) -> Fields:
        return {name: await read(owner.id)}

    return export


class PlayerData:
    def __init__(
        self,
        store: Store,
        histories: Histories,
        unfinished: Unfinished,
        runs: Runs,
        tournaments: Tournaments,
        challenges: Challenges,
        items: Items,
        friend_lists: FriendLists,
    ) -> None:
        self._store, self._histories, self._unfinished = store, histories, unfinished
        self._items, self._friend_lists = items, friend_lists
        # In the order of deletion: first what could still add a result.
        self.kinds = [
            Kind([keys.runs], field("waiting_runs", runs.of), runs.withdraw_all),
            Kind(
                [keys.unfinished],
                field("unfinished", partial(unfinished.of, most=None)),
                partial(unfinished.abandon, also=None),
            ),
            Kind(
                [keys.player_tournaments],
                field("tournaments", tournaments.of),
                tournaments.withdraw_everywhere,
            ),
            Kind([keys.results, keys.summary, keys.struck], self._results, self._unrank),
            Kind([keys.mistakes], field("mistakes", store.mistakes.of)),
            Kind([keys.ghost_tries, keys.ghost_try_order], self._ghost_tries),
            Kind(
                [keys.player_clubs],
                field("clubs", partial(clubs.of, store)),
                partial(clubs.leave_all, store),
            ),
            Kind([keys.marks, keys.scouting], self._fair_play, store.fair_play.dequeue_all),
            Kind(
                [keys.reports, keys.reports_made],
                field("reports", partial(reporting.made_by, store)),
                store.reports.forget,
            ),
            Kind([keys.actions], self._actions, store.actions.forget),
            Kind([keys.inbox], self._inbox, challenges.decline_all),
            Kind(
                [keys.friends, keys.challenges], self._friends, partial(friends.remove_all, store)
            ),
            Kind([keys.blocks], field("blocks", partial(blocks.of, store))),
            Kind(
                [],  # subscriptions are among the credentials
                field("notifications", partial(subscriptions.exported, store)),
                partial(reminders.forget, store),
            ),
            Kind([keys.player, keys.credentials], self._account, store.visitors.remove),
        ]

    def keys_of(self, id: str) -> list[str]:
        return [key(id) for kind in self.kinds for key in kind.keys]

    async def export(self, token: str) -> bytes:
        """Everything about the token's player, as the JSON of an `Export`."""
        holder, token = await tokens.authenticate(self._store, token)
        fields: Fields = {}
        for kind in self.kinds:
            fields |= await kind.export(Owner(holder.account.id, holder, token))
        long = {name: value for name, value in fields.items() if isinstance(value, LongList)}
        rest = Export.model_validate(fields | {name: [] for name in long})
        parts = [rest.model_dump_json(exclude={*long}).encode().removesuffix(b"}")]
        for name, value in long.items():
            parts += f',"{name}":'.encode(), await value.encoded()
        return b"".join([*parts, b"}"])

    async def delete(self, id: str, seated_in: str | None = None) -> None:
        """Delete a player. Their races stay for the others who ran them, with no name on the seat.

        Run it as the job "delete_player", so that it finishes even across a crash.
        """
        if seated_in:  # the list of unfinished games may not have it yet
            await self._unfinished.abandon(id, seated_in)
        for kind in self.kinds:
            if kind.forget:
                await kind.forget(id)
        await self._store.players.delete(self.keys_of(id))
        await self._store.player_news.announce(id)

    async def _account(self, owner: Owner) -> Fields:
        account = owner.holder.account
        return {
            "name": account.name,
            "shown_as": account.shown_as,
            "name_held": account.name_held,
            "banned": account.banned,
            "moderator": account.moderator,
            "credentials": credentials.listed(owner.holder.credentials, owner.token),
        }

    async def _results(self, owner: Owner) -> Fields:
        store, account = self._store, owner.holder.account
        totals, rivals, rows = await self._histories.whole(owner.id)
        profile = await profiles.profile(store, History(totals, []), "owner", account, 0, 0)
        return dict(profile) | {
            "history": LongList(
                lambda part: profiles.results(store, account, StoredResult.read_all(rows[part]))
            ),
            "rivals": LongList(
                lambda part: profiles.scores(store, {id: Tally(*t) for id, *t in rivals[part]})
            ),
            "struck": [Placing(**dict(each)) for each in await store.results.all_struck(owner.id)],
        }

    async def _unrank(self, id: str) -> None:
        store = self._store
        await store.players.set_banned(id, True)  # so that a race closing just now adds no entry
        await filing.file_all(store, id)
        for result in (*await store.results.of(id), *await store.results.all_struck(id)):
            if day := result.ranked_day:
                await store.dailies.forget_attempt(result.variant, day, id)

    async def _ghost_tries(self, owner: Owner) -> Fields:
        read = partial(ghost_tries.all_tries, self._store, owner.id)
        return {"ghost_tries": LongList(lambda part: read(part.start, BATCH))}

    async def _inbox(self, owner: Owner) -> Fields:
        return {"inbox": (await self._items.of(owner.id)).items}

    async def _friends(self, owner: Owner) -> Fields:
        mutual, asked = await self._friend_lists.players(owner.id)
        challengers = await self._store.challenges.challengers(owner.id)
        return {"friends": mutual, "friends_asked": asked, "challengers": challengers}

    async def _fair_play(self, owner: Owner) -> Fields:
        cases = self._store.fair_play
        scouting = await cases.scouting(owner.id)
        return {"marks": await cases.marks(owner.id), "scouting": [*scouting.values()]}

    async def _actions(self, owner: Owner) -> Fields:
        return {"actions": [each.anonymous for each in await self._store.actions.about(owner.id)]}
