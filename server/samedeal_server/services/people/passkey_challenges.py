"""Makes and checks WebAuthn challenges, for adding a passkey and for using one.

The package is slow to import, and most processes never need it. So it is imported on first use,
and these functions are run in a thread.
"""

import ipaddress
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from samedeal_protocol.errors import Refusal
from samedeal_protocol.races import Player
from samedeal_server.store.people.credentials import StoredPasskey

_LASTS_MS = 5 * 60 * 1000


class Challenge(NamedTuple):
    value: bytes
    origin: str
    site: str  # WebAuthn's relying party: the page's host name
    expires: int


def challenge(origin: str, now: int) -> Challenge:
    """A new challenge for a page at `origin`, if browsers let that page use passkeys."""
    with suppress(ValueError):
        page = urlsplit(origin)
        site = page.hostname or ""
        is_secure = page.scheme == "https" or f".{site}".endswith(".localhost")
        if site and is_secure and not _is_address(site):
            return Challenge(secrets.token_bytes(32), origin, site, now + _LASTS_MS)
    raise Refusal(
        "no_passkeys", "Passkeys need a page on HTTPS, under a host name. Use the private link."
    )


def options_to_add(
    challenge: Challenge, player: Player, known: list[StoredPasskey], site_name: str
) -> str:
    import webauthn
    from webauthn.helpers import structs

    options = webauthn.generate_registration_options(
        rp_id=challenge.site,
        rp_name=site_name,
        user_id=player.id.encode(),
        user_name=f"{player.name} #{player.id[:4]}",
        challenge=challenge.value,
        timeout=_LASTS_MS,
        # The passkey itself must say whose it is, since there is no name to sign in with.
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED
        ),
        exclude_credentials=[
            structs.PublicKeyCredentialDescriptor(id=webauthn.base64url_to_bytes(each.id))
            for each in known
        ],
    )
    return webauthn.options_to_json(options)


def options_to_use(challenge: Challenge) -> str:
    import webauthn

    options = webauthn.generate_authentication_options(
        rp_id=challenge.site, challenge=challenge.value, timeout=_LASTS_MS
    )
    return webauthn.options_to_json(options)


def made(challenge: Challenge, credential: str, name: str, now: int) -> StoredPasskey:
    import webauthn
    from webauthn.helpers import bytes_to_base64url

    with _refusing():
        found = webauthn.verify_registration_response(
            credential=credential,
            expected_challenge=challenge.value,
            expected_rp_id=challenge.site,
            expected_origin=challenge.origin,
        )
    return StoredPasskey(
        id=bytes_to_base64url(found.credential_id),
        public_key=bytes_to_base64url(found.credential_public_key),
        site=challenge.site,
        count=found.sign_count,
        name=name,
        since=now,
        seen=now,
    )


def claimed(credential: str) -> tuple[str, str]:
    """The player's id and the passkey's id that a response claims, before any check."""
    from webauthn.helpers import parse_authentication_credential_json

    with _refusing():
        answer = parse_authentication_credential_json(credential)
        return (answer.response.user_handle or b"").decode(), answer.id


def signed(challenge: Challenge, credential: str, passkey: StoredPasskey) -> int:
    """Verify a response to the challenge, and return the passkey's new signature count."""
    import webauthn

    with _refusing():
        # A program can claim any origin, and a page on a subdomain can use this site's passkeys.
        if challenge.site != passkey.site:
            raise ValueError(f"It belongs to {passkey.site}")
        return webauthn.verify_authentication_response(
            credential=credential,
            expected_challenge=challenge.value,
            expected_rp_id=passkey.site,
            expected_origin=challenge.origin,
            credential_public_key=webauthn.base64url_to_bytes(passkey.public_key),
            credential_current_sign_count=passkey.count,
        ).new_sign_count


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # on malformed bytes, the package lets its parsers' errors through
        reason = str(error).partition(". See ")[0][:200]
        raise Refusal("bad_passkey", "That passkey was refused. {why}.", why=reason) from None


def _is_address(host: str) -> bool:
    try:
        return bool(ipaddress.ip_address(host))
    except ValueError:
        return False
