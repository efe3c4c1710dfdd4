"""The Compose file, as Compose itself reads it. No container is started."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from harness.processes import environment
from harness.stores import RedisServer
from samedeal_server.cli.serve import serve
from samedeal_server.store.checks.durability import risks
from samedeal_server.store.redis.link import open_link
from tests.support.required import require

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def compose():
    found = (
        command
        for command in (["docker", "compose"], ["docker-compose"])
        if shutil.which(command[0])
        and subprocess.run([*command, "version"], capture_output=True).returncode == 0
    )
    command = require(next(found, None), "no Docker Compose: install it to check the Compose file")

    def config(**variables):
        arguments = [*command, "config", "--format", "json"]
        run = subprocess.run(arguments, cwd=ROOT, env=environment(variables), capture_output=True)
        assert (run.returncode, run.stderr) == (0, b"")
        return json.loads(run.stdout)

    return config


def test_only_caddy_is_published_and_it_names_the_servers(compose):
    services = compose()["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    built = [name for name, service in services.items() if "build" in service]
    assert re.findall(r"(\w+):8000", (ROOT / "Caddyfile").read_text()) == built
    assert len(built) == 2


def test_the_servers_settings_are_real_and_trust_only_the_proxys_network(compose, monkeypatch):
    config = compose(PROXY_SUBNET="10.9.8.0/24")
    variables = config["services"]["server1"]["environment"]
    assert set(variables) <= {option.envvar for option in serve.params}
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    settings = serve.make_context("serve", []).params
    (network,) = config["networks"]["proxy"]["ipam"]["config"]
    assert settings["trusted_proxies"] == (network["subnet"],) == ("10.9.8.0/24",)
    assert settings["redis_url"] == "redis://redis:6379"


def test_both_servers_back_up_to_one_volume_that_is_not_the_stores(compose):
    services = compose()["services"]
    for server in (services["server1"], services["server2"]):
        (volume,) = server["volumes"]
        assert (volume["type"], volume["source"]) == ("volume", "backups")
        assert volume["target"] == server["environment"]["SAMEDEAL_BACKUP_DIR"]
    assert [each["source"] for each in services["redis"]["volumes"]] == ["store"]


def test_the_operators_name_for_the_site_reaches_the_servers(compose):
    variables = compose(SAMEDEAL_SITE_NAME="Our Cards")["services"]["server2"]["environment"]
    assert variables["SAMEDEAL_SITE_NAME"] == "Our Cards"


def test_visitors_reach_caddy_over_a_network_with_ipv6(compose):
    config = compose()
    networks = [config["networks"][name] for name in config["services"]["caddy"]["networks"]]
    assert [each["enable_ipv6"] for each in networks if not each.get("internal")] == [True]


async def test_redis_keeps_a_volume_and_its_flags_are_durable(compose, tmp_path):
    redis = compose()["services"]["redis"]
    assert [(each["type"], each["target"]) for each in redis["volumes"]] == [("volume", "/data")]
    unsafe = ["--appendfsync", "no", "--maxmemory-policy", "allkeys-lru"]
    with RedisServer(tmp_path, durable=False, flags=unsafe + redis["command"][1:]) as store:
        async with open_link(store.url) as link:
            assert await risks(link.topology) == []


def test_the_manuals_tls_settings_reach_caddy(compose):
    caddy = compose(SITE="play.example.org", HTTP_PORT=80, HTTPS_PORT=443)["services"]["caddy"]
    assert caddy["environment"]["SITE"] == "play.example.org"
    assert [int(port["published"]) for port in caddy["ports"]] == [80, 443]
