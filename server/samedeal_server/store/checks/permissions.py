"""Checks at start that the store's user may do what the server will ask of it."""

from samedeal_server.store import keys
from samedeal_server.store.errors import StoreError, StoreUnavailable
from samedeal_server.store.redis.link import Link
from samedeal_server.store.redis.script import Script

ACL = "~sd:* &sd:* +@all -@dangerous +info +config|get"

_PERMITTED = Script("permitted")
_KEY = keys.race("PROBE")
# One command of each kind that is used. None of them is run.
_NEEDS = {
    "the keys ~sd:* and the commands +@hash": [f"HGET {_KEY} a", f"HSET {_KEY} a 1"],
    "the channels &sd:* and the commands +@pubsub": [f"SPUBLISH {_KEY} a", f"SSUBSCRIBE {_KEY}"],
    "the commands +@string": [f"SET {_KEY} a"],
    "the commands +@list": [f"RPUSH {_KEY} a"],
    "the commands +@set": [f"SADD {_KEY} a"],
    "the commands +@sortedset": [f"ZADD {_KEY} 1 a"],
    "the commands +@keyspace": [f"DEL {_KEY}", f"PEXPIRE {_KEY} 1"],
    "the command +time": ["TIME"],
    "the commands +@connection": ["PING", "WAIT 1 1"],
}


async def require(link: Link) -> None:
    try:
        missing = [
            need
            for need, commands in _NEEDS.items()
            if not await link.call(*_PERMITTED([_KEY], *commands))
        ]
    except StoreUnavailable as error:
        if "permission" not in str(error):
            raise
        missing = ["the keys ~sd:* and the commands +@scripting"]
    if missing:
        raise StoreError(f"The Redis user needs {', and '.join(missing)}. Give it: {ACL}")
