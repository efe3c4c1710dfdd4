"""Writes the log as JSON lines, with no token, password or seed in them.

Log with the standard library and put the facts in fields: `log.info("closed", extra={"code": c})`.
"""

import json
import logging
import re
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime

from samedeal_server.store.errors import StoreError

_HIDDEN = "[hidden]"
_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime", "websocket"}
_SECRET_FIELD = re.compile("token|password|secret|seed", re.IGNORECASE)
_SECRET_TEXT = re.compile(
    r"(?<=://)\S*(?=@)"  # a URL's user and password
    r"|(?<=password=)[^&\s]+|(?<=token=)[^&\s]+"
    r"|\d{25,}"  # nothing but a 128-bit seed is so long a number
)


def configure(level: str) -> None:
    """Send every logger's records, and Python's warnings, to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    handler.addFilter(_is_worth_a_line)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    # Only our own loggers get chattier: libraries' debug logs hold whole frames and commands.
    logging.getLogger("samedeal_server").setLevel(level.upper())


def without_secrets(text: str) -> str:
    return _SECRET_TEXT.sub(_HIDDEN, text)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.name == "asyncio":
            # It goes on to quote the arguments of the callback or task that failed.
            message = re.split(r"[(\n]", message)[0]
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": without_secrets(message),
        }
        for name, value in vars(record).items():
            if name not in _BUILT_IN:
                line.setdefault(name, _field(name, value))
        if record.exc_info and record.exc_info[1] is not None:
            line["exceptions"] = list(_exceptions(record.exc_info[1]))
        # ASCII only, so a player's text can neither end the line nor steer a terminal.
        return json.dumps(line, ensure_ascii=True)


def _field(name: str, value: object) -> object:
    if _SECRET_FIELD.search(name):
        return _HIDDEN
    if isinstance(value, dict):
        return {str(key): _field(str(key), item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_field(name, item) for item in value]
    text = without_secrets(str(value))
    is_plain = value is None or isinstance(value, int | float)
    return value if is_plain and _HIDDEN not in text else text


def _exceptions(error: BaseException | None) -> Iterator[dict[str, object]]:
    """The error and its causes. Most messages are left out, since they quote their input."""
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        frames = traceback.extract_tb(error.__traceback__)
        entry: dict[str, object] = {"type": type(error).__qualname__}
        if isinstance(error, OSError | StoreError):
            entry["message"] = without_secrets(str(error))
        yield entry | {"stack": [f"{at.filename}:{at.lineno} {at.name}" for at in frames]}
        error = error.__cause__ or error.__context__


def _is_worth_a_line(record: logging.LogRecord) -> bool:
    """Port scanners and closed tabs break off handshakes all day, and could fill the disk."""
    error = record.exc_info[1] if record.exc_info else None
    is_callers_fault = type(error).__module__.startswith("websockets") or isinstance(
        error, EOFError | ConnectionError | TimeoutError
    )
    return not (record.name.startswith("websockets") and is_callers_fault)
