"""A stand-in for a browser maker's push service, and for the browsers behind it.

It checks each signature and decrypts each message from the RFCs, with none of the server's code.
"""

import base64
import json
import os
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple, Self

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_CURVE = ec.SECP256R1()
_DAY = 24 * 60 * 60


class Received(NamedTuple):
    message: dict[str, Any]
    ttl: int


class Browser:
    """One subscription, which takes messages signed with `server_key`."""

    def __init__(self, endpoint: str, server_key: str) -> None:
        self.endpoint, self.server_key = endpoint, server_key
        self.status = 201  # what the service answers
        self.received: list[Received] = []
        self._key, self._auth = ec.generate_private_key(_CURVE), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )

    @property
    def subscription(self) -> dict[str, str]:
        keys = {"p256dh": _encoded(self._public), "auth": _encoded(self._auth)}
        return {"endpoint": self.endpoint, **keys}

    def decrypt(self, body: bytes) -> bytes:
        """RFC 8291."""
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.browsers: dict[str, Browser] = {}
        self.paths: list[str] = []  # of every post, as it arrives
        self.answering = threading.Event()  # clear it to hold every answer up
        self.answering.set()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.answering.set()
        self.shutdown()
        self.server_close()

    def subscribe(self, server_key: str) -> Browser:
        path = f"/push/{len(self.browsers)}"
        self.browsers[path] = Browser(self.origin + path, server_key)
        return self.browsers[path]


class _Handler(BaseHTTPRequestHandler):
    server: PushService

    def do_POST(self) -> None:
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        service.paths.append(self.path)
        service.answering.wait()
        browser = service.browsers[self.path]
        _verify(self.headers["Authorization"], browser.server_key, service.origin)
        assert self.headers["Content-Encoding"] == "aes128gcm" and len(body) <= 4096
        message = json.loads(browser.decrypt(body))
        browser.received.append(Received(message, int(self.headers["TTL"])))
        self.send_response(browser.status)
        self.send_header("Location", f"{service.origin}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def _verify(authorization: str, server_key: str, audience: str) -> None:
    """RFC 8292."""
    scheme, _, rest = authorization.partition(" ")
    fields = dict(each.strip().split("=", 1) for each in rest.split(","))
    assert scheme == "vapid" and fields["k"] == server_key
    head, claims, signature = fields["t"].split(".")
    raw = _decoded(signature)
    der = utils.encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
    _point(_decoded(server_key)).verify(der, f"{head}.{claims}".encode(), ec.ECDSA(SHA256()))
    said = json.loads(_decoded(claims))
    assert said["aud"] == audience and said["sub"].startswith("https://")
    assert 0 < said["exp"] - time.time() <= _DAY


def _point(data: bytes) -> ec.EllipticCurvePublicKey:
    return ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, data)


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")
