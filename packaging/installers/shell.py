"""Running other programs."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
APT = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
APT_INSTALL = (*APT, "install", "-y", "--no-install-recommends")
_PATIENCE_SECONDS = 1200


class BuildError(Exception):
    pass


def note(text: str) -> None:
    # A program's output may hold letters that a Windows console lacks.
    print(f"== {text}".encode("ascii", "backslashreplace").decode(), flush=True)


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise BuildError(otherwise)


def run(*command: object, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Returns all that the program wrote, which is shown only if it fails."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=_PATIENCE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BuildError(f"{words[0]}: {error}") from None
    output = done.stdout.decode(errors="replace")
    require(done.returncode == 0, f"{' '.join(words)} ended with status {done.returncode}:\n{output[-8000:]}")
    return output


def stream(*command: object) -> int:
    """Shows what a long program writes as it comes, and returns its status. Python under Wine needs pipes."""
    words = [str(word) for word in command]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        while output := process.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.buffer.flush()
    return process.returncode


def self_test(label: str, output: str) -> None:
    """An exit status of 0 is not enough: a launcher that did nothing would give that too."""
    require("The self-test passed." in output, f"{label} did not run its self-test:\n{output}")
    note(f"{label} passes the self-test\n{output.rstrip()}")


@contextmanager
def running(*command: object, env: Mapping[str, str] | None = None) -> Iterator["subprocess.Popen[bytes]"]:
    process = subprocess.Popen(
        [str(word) for word in command],
        env={**os.environ, **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    with process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(2)
            except subprocess.TimeoutExpired:
                process.kill()


def wait_for(what: str, look: Callable[[], T], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        require(time.monotonic() < deadline, f"gave up waiting for {what}")
        time.sleep(0.2)
    return found


def need_packages(*packages: str) -> None:
    """Installs those of these Debian packages that are missing."""
    require(shutil.which("apt-get"), f"this needs Debian or Ubuntu, for the packages {' '.join(packages)}")
    listing = run("dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n")
    installed = {word.strip(",") for line in listing.splitlines() if line[:10] == "installed " for word in line.split()}
    if missing := [package for package in packages if package not in installed]:
        note("installing " + " ".join(missing))
        sudo = [] if os.geteuid() == 0 else ["sudo"]
        # One unreachable source fails the update, but need not stop the install.
        subprocess.run([*sudo, *APT, "update"], stdout=sys.stderr, check=False)
        run(*sudo, *APT_INSTALL, *missing)
