"""Real Redis-compatible servers on loopback: alone, under a sentinel, or as a cluster."""

import contextlib
import functools
import signal
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Self

import redis
from redis.crc import key_slot

from harness.ports import free_port
from harness.waiting import wait_until
from samedeal_server.store.embedded import find_engine

_SLOTS = 16384
_engine = functools.cache(find_engine)


class _Running(ABC):
    @abstractmethod
    def start(self) -> Self: ...

    @abstractmethod
    def stop(self) -> None: ...

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.stop()


class RedisServer(_Running):
    """One server, which can be started again on the same data and port."""

    _process: subprocess.Popen[bytes]  # from the first start on

    def __init__(
        self, directory: str | Path, *, durable: bool = True, flags: Iterable[str] = ()
    ) -> None:
        self.directory = Path(directory)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._flags = ["--appendonly", "yes" if durable else "no", *flags]

    @property
    def pid(self) -> int:
        return self._process.pid

    def start(self) -> Self:
        if self._is_running():
            return self
        self.directory.mkdir(parents=True, exist_ok=True)
        command = [str(_engine().path), *self._arguments()]
        command += ["--bind", "127.0.0.1", "--port", str(self.port)]
        with open(self.directory / "engine.log", "ab") as log:
            self._process = subprocess.Popen(
                command, cwd=self.directory, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        wait_until(self._answers, "the store to start")
        return self

    def stop(self) -> None:
        if self._is_running():
            self._process.terminate()
            try:
                self._process.wait(20)
            except subprocess.TimeoutExpired:
                self.kill()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    @contextlib.contextmanager
    def hung(self) -> Iterator[None]:
        """Meanwhile it keeps its connections, and answers nothing."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def flush(self) -> None:
        self.command("FLUSHALL")

    def follow(self, primary: "RedisServer", through: int | None = None) -> None:
        """Become its replica, and return once in step. `through` is the port of a proxy."""
        self.command("REPLICAOF", "127.0.0.1", through or primary.port)
        wait_until(lambda: self.command("ROLE")[3] == b"connected", "the replica to be in step")

    @property
    def is_primary(self) -> bool:
        return bool(self.command("ROLE")[0] == b"master")

    def client(self) -> redis.Redis:
        return redis.Redis.from_url(self.url)

    def command(self, *words: object) -> Any:
        with self.client() as client:
            return client.execute_command(*words)

    def _arguments(self) -> list[str]:
        eager = "--repl-diskless-sync-delay", "0"
        return ["--save", "", "--appendfsync", "always", *eager, *self._flags]

    def _is_running(self) -> bool:
        return hasattr(self, "_process") and self._process.poll() is None

    def _answers(self) -> bool:
        if self._process.poll() is not None:
            raise RuntimeError((self.directory / "engine.log").read_text())
        try:
            return bool(self.command("PING"))
        except redis.AuthenticationError:
            return True
        except (redis.ConnectionError, redis.TimeoutError):
            return False


class Sentinel(RedisServer):
    """Watches a primary, and takes half a minute to give it up unless it is told otherwise."""

    def __init__(self, directory: str | Path, primary: RedisServer) -> None:
        super().__init__(directory)
        self.store_url = f"redis+sentinel://127.0.0.1:{self.port}/samedeal"
        self._watch = f"sentinel monitor samedeal 127.0.0.1 {primary.port} 1\n"

    def fail_over(self) -> int:
        """Promote a replica, and give its port."""
        before = self._primary_port()
        self.begin_failover()
        wait_until(lambda: self._primary_port() != before, "the failover")
        return self._primary_port()

    def begin_failover(self) -> None:
        wait_until(self._begins_failover, "a replica fit to promote")

    def watch(self, primary: RedisServer) -> None:
        """Start afresh with this primary, and whatever replicas it has now."""
        self.command("SENTINEL", "REMOVE", "samedeal")
        self.command("SENTINEL", "MONITOR", "samedeal", "127.0.0.1", primary.port, 1)

    def knows_replicas(self, count: int = 1) -> bool:
        replicas = self.client().sentinel_slaves("samedeal")
        return sum(each["master-link-status"] == "ok" for each in replicas) >= count

    def notice_a_death(self, primary: RedisServer) -> None:
        """Lose patience with a dead primary, and return once a replica has been promoted."""
        self.command("SENTINEL", "SET", "samedeal", "down-after-milliseconds", 2000)
        wait_until(lambda: self._primary_port() != primary.port, "the failover", 120)

    def _begins_failover(self) -> bool:
        try:
            return bool(self.command("SENTINEL", "FAILOVER", "samedeal"))
        except redis.ResponseError:
            return False

    def _primary_port(self) -> int:
        return int(self.command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", "samedeal")[1])

    def _arguments(self) -> list[str]:
        (self.directory / "sentinel.conf").write_text(self._watch)
        return ["sentinel.conf", "--sentinel"]


class RedisCluster(_Running):
    """Three primaries that share the slots, with the interface of `RedisServer`."""

    def __init__(self, directory: str | Path, *, durable: bool = True) -> None:
        self._bus_ports = [free_port() for _ in range(3)]
        self.nodes = [
            RedisServer(
                Path(directory, f"node{number}"),
                durable=durable,
                flags=["--cluster-enabled", "yes", "--cluster-port", str(bus_port)],
            )
            for number, bus_port in enumerate(self._bus_ports)
        ]
        self.url = self.nodes[0].url
        self._replicas: list[RedisServer] = []
        self._formed = False

    def start(self) -> Self:
        try:
            for node in self.nodes:
                node.start()
            if not self._formed:
                self._form()
            wait_until(self._is_whole, "the cluster to form")
        except BaseException:
            self.stop()
            raise
        return self

    def stop(self) -> None:
        for node in self._replicas + self.nodes:
            node.stop()

    def kill(self) -> None:
        for node in self.nodes:
            node.kill()

    def flush(self) -> None:
        for node in self.nodes:
            node.flush()

    def client(self) -> redis.RedisCluster:
        return redis.RedisCluster.from_url(self.url)

    def command(self, *words: object) -> Any:
        with self.client() as client:
            return client.execute_command(*words)

    def node_of(self, key: str) -> RedisServer:
        with self.client() as client:
            port = client.get_node_from_key(key).port
        return next(node for node in self.nodes if node.port == port)

    def new_replica(self, primary: RedisServer) -> RedisServer:
        """Add one, which stops with the cluster, and return once it is in step."""
        flags = ["--cluster-enabled", "yes", "--cluster-port", str(free_port())]
        replica = RedisServer(f"{primary.directory}-replica", durable=False, flags=flags).start()
        self._replicas.append(replica)
        for node, bus_port in zip(self.nodes, self._bus_ports, strict=True):
            replica.command("CLUSTER", "MEET", "127.0.0.1", node.port, bus_port)
        id = primary.command("CLUSTER", "MYID")
        wait_until(lambda: id in replica.command("CLUSTER", "NODES"), "the replica to join")
        replica.command("CLUSTER", "REPLICATE", id)
        wait_until(lambda: replica.command("ROLE")[3] == b"connected", "the replica to be in step")
        return replica

    def move_slot_of(self, key: str, midway: Callable[[], object] = lambda: None) -> None:
        """Migrate the slot that holds `key` to the next node, as a resharding would."""
        slot, index = key_slot(key.encode()), self.nodes.index(self.node_of(key))
        source, target, bystander = self.nodes[index:] + self.nodes[:index]
        source_id, target_id = (node.command("CLUSTER", "MYID") for node in (source, target))
        target.command("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        source.command("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        while keys := source.command("CLUSTER", "GETKEYSINSLOT", slot, 100):
            source.command("MIGRATE", "127.0.0.1", target.port, "", 0, 30_000, "KEYS", *keys)
        midway()
        for node in (target, source, bystander):
            node.command("CLUSTER", "SETSLOT", slot, "NODE", target_id)

    def _form(self) -> None:
        for number, node in enumerate(self.nodes):
            first, end = number * _SLOTS // 3, (number + 1) * _SLOTS // 3
            node.command("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
            node.command("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        for number, node in enumerate(self.nodes):
            node.command(
                "CLUSTER", "MEET", "127.0.0.1", self.nodes[number - 1].port,
                self._bus_ports[number - 1],
            )  # fmt: skip
        self._formed = True

    def _is_whole(self) -> bool:
        return all(b"cluster_state:ok" in node.command("CLUSTER", "INFO") for node in self.nodes)
