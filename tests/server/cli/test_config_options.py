"""Every setting is a flag and a variable, and a wrong value is named."""

import dataclasses
import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from samedeal_server.cli.config_options import config_from
from samedeal_server.cli.serve import serve
from samedeal_server.config import Config, Limits

UNLIKE_THE_DEFAULT = {
    "host": "127.0.0.2",
    "data_dir": "elsewhere",
    "redis_url": "redis://127.0.0.1:1",
    "privacy_file": __file__,
    "log_level": "ERROR",
    "origins": "https://a.example, https://b.example",
    "trusted_proxies": "10.0.0.0/8,::1",
}


def parsed(*flags):
    return serve.make_context("serve", list(flags)).params


@pytest.fixture(autouse=True)
def no_settings_of_the_developer(monkeypatch):
    for option in serve.params:
        monkeypatch.delenv(option.envvar, raising=False)


@pytest.mark.parametrize("option", serve.params, ids=lambda option: option.name)
def test_every_flag_is_also_a_variable(option, monkeypatch):
    flag, value = option.opts[0], UNLIKE_THE_DEFAULT.get(option.name, "77")
    if option.is_flag:
        value = "true"
    default, by_flag = parsed(), parsed(flag) if option.is_flag else parsed(flag, value)
    monkeypatch.setenv("SAMEDEAL_" + flag[2:].upper().replace("-", "_"), value)
    assert parsed() == by_flag != default


def test_with_no_flags_it_is_the_default_config_on_loopback():
    assert config_from(parsed()) == Config()
    assert Config().host == "127.0.0.1"


def test_a_flag_beats_its_variable_and_reaches_the_limits(monkeypatch):
    monkeypatch.setenv("SAMEDEAL_MAX_MOVES", "5")
    assert config_from(parsed("--max-moves", "9")).limits.max_moves == 9


def test_a_list_may_have_commas_spaces_or_a_repeated_flag():
    flags = ["--trusted-proxies", "10.1.2.3/8, ::1", "--trusted-proxies", "192.168.0.7"]
    assert parsed(*flags)["trusted_proxies"] == ("10.0.0.0/8", "::1/128", "192.168.0.7/32")


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--port", "70000"),
        ("--workers", "0"),
        ("--max-moves", "many"),
        ("--hello-seconds", "0"),
        ("--hello-seconds", "nan"),
        ("--trusted-proxies", "caddy"),
        ("--redis-url", " "),
        ("--site-name", " "),
        ("--site-name", "x" * 61),
        ("--contact", "me\x1b[2J"),
        ("--privacy-file", "absent.txt"),
        ("--privacy-file", str(Path(__file__).parent)),
        ("--backup-dir", ""),
        ("--backup-dir", __file__),
    ],
)
def test_a_wrong_value_is_refused_by_its_flags_name(flag, value):
    with pytest.raises(click.BadParameter) as refusal:
        parsed(flag, value)
    assert flag in refusal.value.format_message()


def test_a_privacy_text_that_is_not_utf_8_is_refused(tmp_path):
    (file := tmp_path / "privacy.txt").write_bytes("Données".encode("latin-1"))
    with pytest.raises(click.BadParameter, match="not UTF-8"):
        parsed("--privacy-file", str(file))


def test_the_help_begins_with_a_few_flags_and_lists_every_flag_once():
    sections = re.split(r"^\S.*:\n", CliRunner().invoke(serve, "--help").output, flags=re.M)[1:]
    flags = [re.findall(r"^  (--[\w-]+)", section, re.M) for section in sections]
    assert {"--site-name", "--host", "--backup-dir"} <= {*flags[0]} and len(flags[0]) <= 8
    every = ["--help", *(option.opts[0] for option in serve.params)]
    assert sorted(flag for section in flags for flag in section) == sorted(every)


def test_a_redis_address_needs_no_scheme():
    assert parsed("--redis-url", " localhost:6379 ")["redis_url"] == "redis://localhost:6379"


def test_the_manual_gives_every_limit_with_its_default():
    manual = (Path(__file__).parents[3] / "docs/running/operating.md").read_text()
    section = manual.partition("\n## Limits\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `--([a-z-]+)` \| ([\d,.]+) \|", section, re.MULTILINE)
    listed = {flag.replace("-", "_"): float(value.replace(",", "")) for flag, value in rows}
    assert listed == dataclasses.asdict(Limits())
