"""A passkey in software, which answers a server's options as a browser would."""

import hashlib
import json
import secrets
from collections.abc import Callable

import cbor2
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from webauthn.helpers import bytes_to_base64url as encoded

SITE = "cards.test"
ORIGIN = f"https://{SITE}"


class Passkey:
    """Like a synced passkey, it keeps no count, so only the challenge stops a replay."""

    def __init__(self, owner: str, id_bytes: int = 16) -> None:
        self.owner, self._key = owner, Ed25519PrivateKey.generate()
        self.id = secrets.token_bytes(id_bytes)

    def answer(
        self, options: str, origin: str = ORIGIN, damage: Callable[[bytes], bytes] = bytes
    ) -> str:
        """To options for adding it or for using it. Each binary part goes through `damage`."""
        asked = json.loads(options)
        kind = "webauthn.create" if "user" in asked else "webauthn.get"
        said = {"type": kind, "challenge": asked["challenge"], "origin": origin}
        client, site = json.dumps(said).encode(), hashlib.sha256(SITE.encode()).digest()
        if "user" in asked:
            key = cbor2.dumps({1: 1, 3: -8, -1: 6, -2: self._key.public_key().public_bytes_raw()})
            data = site + b"\x41" + bytes(20) + len(self.id).to_bytes(2) + self.id + key
            made = {"fmt": "none", "attStmt": {}, "authData": data}
            parts = {"attestationObject": cbor2.dumps(made)}
        else:
            data = site + b"\x01" + bytes(4)
            signature = self._key.sign(data + hashlib.sha256(client).digest())
            parts = {"authenticatorData": data, "signature": signature}
            parts["userHandle"] = self.owner.encode()
        parts["clientDataJSON"] = client
        response = {name: encoded(damage(part)) for name, part in parts.items()}
        id = encoded(self.id)
        return json.dumps({"id": id, "rawId": id, "type": "public-key", "response": response})
