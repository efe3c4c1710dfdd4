"""Well-formed requests about people: their credentials, their clubs and their moderation."""

import json
import random
from typing import get_args

from bench.fuzz.mutation import spoiled_bytes, spoiled_json
from bench.fuzz.outlook import Circle, Outlook, Wish, wish
from harness.passkeys import Passkey
from samedeal_protocol.moderation import Measure

_NO_OPTIONS = '{"challenge": ""}'
# It is always refused, so that the server posts to nobody.
_SUBSCRIPTION = {"endpoint": "https://push.invalid/a", "p256dh": "B" * 87, "auth": "A" * 22}


def of_credentials(dice: random.Random, circle: Circle, outlook: Outlook) -> Wish:
    pick, id = dice.choice, dice.choice(outlook.credentials or ["none"])
    if dice.random() < 0.1:  # rare, as they sign out the circle's other tabs
        return pick((wish("sign_out", id=id), wish("replace_link")))
    unasked = pick(circle.passkeys).answer(_NO_OPTIONS)
    requests = (
        wish("list_credentials", follow=pick((None, True))),
        wish("show_link"),
        *(wish("begin_passkey", purpose=purpose) for purpose in ("add", "use")),
        wish("add_passkey", credential=unasked),
        wish("use_passkey", credential=unasked, device="Desk"),
        wish("remove_passkey", id=id),
    )
    return pick(requests)


def passkey_answer(dice: random.Random, circle: Circle, outlook: Outlook) -> Wish:
    """An answer to a live challenge, which alone reaches the parsers inside. Half are spoiled."""

    def damage(part: bytes) -> bytes:
        return spoiled_bytes(dice, part) if dice.random() < 0.15 else part

    options, outlook.passkey_options = outlook.passkey_options, ""
    if is_new := "user" in json.loads(options):
        circle.passkeys.append(Passkey(outlook.id))
    answer = (circle.passkeys[-1] if is_new else dice.choice(circle.passkeys[-3:])).answer(
        options, damage=damage
    )
    credential = spoiled_json(dice, answer) if dice.random() < 0.25 else answer
    if is_new:
        return wish("add_passkey", credential=credential)
    return wish("use_passkey", credential=credential, device="Desk")


def club_id(dice: random.Random, circle: Circle) -> str:
    return dice.choice([club.id for club in circle.clubs[-2:]] or ["none"])


def of_clubs(dice: random.Random, circle: Circle, someone: str, variant: str) -> Wish:
    pick, id = dice.choice, club_id(dice, circle)
    changes = {"name": "Chess", "variant": variant, "owner": someone}
    changes_too = {name: dice.random() < 0.5 for name in ("machines", "new_invite")}
    some = dict(dice.sample([*changes.items(), *changes_too.items()], 2))
    requests = (
        wish("create_club", name="Office", variant=variant),
        *[wish("join_club", invite=pick([club.invite for club in circle.clubs[-2:]] or [id]))] * 3,
        wish("open_club", id=id),
        wish("configure_club", id=id, **some),
        wish("remove_member", id=id, player=someone),
        wish(pick(("leave_club", "delete_club")), id=id),
        wish("list_clubs"),
    )
    return pick(requests)


def of_moderation(dice: random.Random, player: str, code: str | None, variant: str) -> Wish:
    pick = dice.choice
    measure = {"action": pick(get_args(Measure)), "name": "Bo", "note": pick(("", "Seen to"))}
    requests = (
        wish("report", player=player, code=code, note=pick(("", "Too quick"))),
        *(wish(type, player=player) for type in ("block", "unblock", "open_dossier")),
        *(wish(type, offset=pick((0, 0, 3))) for type in ("list_cases", "list_actions")),
        wish("list_blocks"),
        wish("moderate", player=player, code=code, variant=pick((None, variant)), **measure),
        wish("undo_action", id=dice.randint(1, 60)),
    )
    return pick(requests)


def of_inbox(dice: random.Random, player: str, code: str, options: Wish) -> Wish:
    pick = dice.choice
    requests = (
        wish("open_inbox"),
        wish("look", looking=pick((True, False))),
        *map(wish, ("show_push_key", "unsubscribe_push")),
        wish("subscribe_push", **_SUBSCRIPTION, language="de", time_zone="Asia/Tokyo", hour=7),
        wish("mark_read", ids=pick((None, [], [f"challenge:{code}"]))),
        *[wish("challenge", player=player, variant="tripeaks", **options)] * 2,
        wish("decline", code=code),
        wish("allow_challenges", challengers=pick(("anyone", "anyone", "friends"))),
        wish("list_friends", follow=dice.random() < 0.5),
        *(wish(type, player=player) for type in ("add_friend", "remove_friend", "show_relation")),
    )
    return pick(requests)
