"""Encrypts, signs and posts one message (RFC 8030, 8291 and 8292).

The libraries are slow to import, and posting blocks, so `Sender` does both in threads.
"""

import time
from functools import lru_cache

import http_ece
import urllib3
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode

from samedeal_server.store.people.credentials import Subscription

_HOUR = 3600
_CONNECTIONS = urllib3.PoolManager(
    maxsize=8,
    timeout=5,
    # Once more if it cannot connect, or if a kept connection has gone stale.
    retries=urllib3.Retry(1, allowed_methods=None, respect_retry_after_header=False),
)


def new_key() -> bytes:
    return bytes(Vapid(ec.generate_private_key(ec.SECP256R1())).private_pem())


def public_key(key: bytes) -> str:
    public = Vapid.from_pem(key).public_key
    return str(b64urlencode(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def check_device_key(p256dh: str) -> None:
    """Raise ValueError unless it is a point on the curve."""
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), b64urldecode(p256dh.encode()))


def post(key: bytes, to: Subscription, message: bytes, seconds: int) -> int | None:
    """Post a message that is worth keeping for `seconds`. Gives the status, if there is one."""
    body = http_ece.encrypt(
        message,
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=b64urldecode(to.p256dh.encode()),
        auth_secret=b64urldecode(to.auth.encode()),
    )
    service = "/".join(to.endpoint.split("/")[:3])
    headers = {
        "Authorization": _signature(key, service, to.site, int(time.time()) // _HOUR),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(seconds),
        "Urgency": "high",  # or a sleeping phone hears of a tournament after its start
    }
    try:
        return _CONNECTIONS.request(
            "POST", to.endpoint, body, headers=headers, redirect=False
        ).status
    except urllib3.exceptions.HTTPError:
        return None


@lru_cache(64)
def _signature(key: bytes, service: str, site: str, hour: int) -> str:
    """Push services ask that one be used for an hour, and take none that lasts over a day."""
    signer = Vapid.from_pem(key)
    signer.conf["no-strict"] = True  # which would refuse a site with no dot in its name
    claims = {"aud": service, "sub": f"https://{site}", "exp": (hour + 12) * _HOUR}
    return str(signer.sign(claims)["Authorization"])
