"""Turns each field of `Config` and `Limits` into a flag and a SAMEDEAL_* variable."""

import ipaddress
import math
import os
from collections.abc import Iterator, Mapping
from dataclasses import Field, fields
from pathlib import Path
from typing import Any

import click

from samedeal_protocol.errors import Refusal
from samedeal_protocol.requests import MAX_TIME_LIMIT_MS
from samedeal_server.cli.one_line import one_line
from samedeal_server.cli.store_options import Command
from samedeal_server.config import Config, Limits
from samedeal_server.services.modes.tournaments.options import check_schedule

_RANGES = {
    "port": click.IntRange(0, 65535),
    "deal_stock": click.IntRange(min=0),
    "tournament_minutes": click.IntRange(0, 366 * 24 * 60),
    "tournament_round_seconds": click.IntRange(1, MAX_TIME_LIMIT_MS // 1000),
}
_LONGEST = {"site_name": 60, "contact": 200}


def config_options(command: Command) -> Command:
    for setting in reversed([*_settings(Config), *_settings(Limits)]):
        command = click.option(
            f"--{setting.name.replace('_', '-')}",
            envvar=f"SAMEDEAL_{setting.name.upper()}",
            default=setting.default,
            show_default=setting.default != "",
            help=setting.metadata["help"],
            **_parsing(setting),
        )(command)
    return command


def config_from(options: Mapping[str, Any]) -> Config:
    limits = Limits(**{setting.name: options[setting.name] for setting in _settings(Limits)})
    config = Config(limits=limits, **{each.name: options[each.name] for each in _settings(Config)})
    try:
        check_schedule(config)
    except Refusal as refusal:
        raise click.UsageError(f"The --tournament flags: {refusal.message}") from None
    return config


def _settings(group: type[Config | Limits]) -> Iterator[Field[Any]]:
    return (setting for setting in fields(group) if "help" in setting.metadata)


def _parsing(setting: Field[Any]) -> dict[str, Any]:
    match setting.default:
        case bool():
            return {"is_flag": True}
        case int():
            return {"type": _RANGES.get(setting.name, click.IntRange(min=1)), "metavar": "N"}
        case float():
            return {"type": float, "metavar": "N", "callback": lambda _, __, v: _positive(v)}
        case tuple():
            parse = _networks if setting.name == "trusted_proxies" else _words
            return {"multiple": True, "metavar": "LIST", "callback": lambda _, __, v: parse(v)}
        case str() if setting.name in _LONGEST:
            return {
                "callback": lambda _, __, v: one_line(
                    v, _LONGEST[setting.name], not setting.default
                )
            }
        case None if setting.name == "privacy_file":
            return {"metavar": "FILE", "callback": lambda _, __, v: _text_file(v)}
        case None:
            return {"metavar": "DIRECTORY", "callback": lambda _, __, v: _folder(v)}
        case _:
            return {}


def _path(typed: str) -> Path:
    """A blank is refused, or it would mean the current folder."""
    if not typed.strip():
        raise click.BadParameter("It is blank.")
    return Path(os.path.abspath(os.path.expanduser(typed)))


def _text_file(typed: str | None) -> Path | None:
    if typed is None:
        return None
    path = _path(typed)
    try:
        path.read_text(encoding="utf-8")
    except OSError as error:
        raise click.BadParameter(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise click.BadParameter(f"{path} is not UTF-8 text.") from None
    return path


def _folder(typed: str | None) -> Path | None:
    if typed is None:
        return None
    path = _path(typed)
    if os.path.isfile(path):
        raise click.BadParameter(f"{path} is a file, not a folder.")
    return path


def _positive(value: float) -> float:
    """click's own range lets `nan` through."""
    if not 0 < value < math.inf:
        raise click.BadParameter(f"{value} is not a number above 0.")
    return value


def _words(values: tuple[str, ...]) -> tuple[str, ...]:
    """A list may be given with commas, with spaces, or by repeating the flag."""
    return tuple(" ".join(values).replace(",", " ").split())


def _networks(values: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return tuple(str(ipaddress.ip_network(word, strict=False)) for word in _words(values))
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
