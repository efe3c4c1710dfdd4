"""Remembers who the player is on each server, in a file that only its owner can read."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from platformdirs import user_config_path
from pydantic import TypeAdapter, ValidationError

from samedeal_client.address import aliases

_TOKENS = TypeAdapter(dict[str, list[str]])


class PlayersFileError(Exception):
    pass


class Players:
    """Tokens by server, the last used first. An address may serve several stores in turn, so a
    token that is refused today is kept for the day that its store comes back.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_config_path("samedeal", appauthor=False) / "players.json"

    def tokens(self, server: str) -> list[str]:
        known = self._read()
        return [token for url in aliases(server) for token in known.get(url, [])]

    def remember(self, server: str, token: str, instead_of: str | None = None) -> None:
        """`instead_of` is a link's token, which would let a signed-out device back in."""
        known = self._read()
        tokens = [each for url in aliases(server) for each in known.pop(url, [])]
        if tokens[:1] == [token]:
            return
        known[server] = [token, *(other for other in tokens if other not in (token, instead_of))]
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._replace(_TOKENS.dump_json(known, indent=2) + b"\n")
        except OSError as error:
            raise self._error(f"cannot be written ({error.strerror})") from None

    def _replace(self, contents: bytes) -> None:
        """All or nothing. The draft has mode 0600, and goes with its folder if the write fails."""
        with TemporaryDirectory(dir=self.path.parent) as folder:
            with NamedTemporaryFile(dir=folder, delete=False) as draft:
                draft.write(contents)
                draft.flush()
                os.fsync(draft)
            os.replace(draft.name, self.path)

    def _read(self) -> dict[str, list[str]]:
        try:
            return _TOKENS.validate_json(self.path.read_text(encoding="utf-8-sig"))
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise self._error(f"cannot be read ({error.strerror})") from None
        except (ValidationError, UnicodeError):
            raise self._error("is damaged") from None

    def _error(self, problem: str) -> PlayersFileError:
        return PlayersFileError(
            f"{self.path}, which remembers who you are, {problem}. "
            "Mend it or move it away, or use --guest."
        )
