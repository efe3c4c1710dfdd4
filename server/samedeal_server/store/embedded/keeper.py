"""A script: runs the engine, and stops it once nobody uses its data directory.

Arguments: the users' lock file, the descriptor of the engine's lock, then the engine's command.
Users hold a shared lock, which the kernel releases however they end, `kill -9` included.
Only the standard library is imported, so that it starts at once and stays small.
"""

import fcntl
import os
import subprocess
import sys
import time


def _keep(users_path: str, engine_lock: int, command: list[str]) -> None:
    with open(users_path, "a") as users:
        engine = subprocess.Popen(command, pass_fds=[engine_lock])
        os.close(engine_lock)
        while engine.poll() is None:
            time.sleep(0.2)
            try:
                # The lock is held until exit, so a new user waits and then starts a new engine.
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            engine.terminate()


if __name__ == "__main__":
    _keep(sys.argv[1], int(sys.argv[2]), sys.argv[3:])
