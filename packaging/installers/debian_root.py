"""A Debian or Ubuntu system in a folder."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from installers.shell import APT, APT_INSTALL, need_packages, require, run, running

PLAYER, PLAYER_HOME = "1000:1000", "/home/player"
_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
_PASSED_ON = ("http_proxy", "https_proxy", "no_proxy")
# The mounts and the processes belong to a namespace of their own, so all of them end with the command.
_ENTER = """
root=$1 shared=$2; shift 2
mount -t proc proc "$root/proc" && mount --rbind /dev "$root/dev" || exit
[ -z "$shared" ] || { mkdir -p "$root$shared" && mount --bind "$shared" "$root$shared"; } || exit
chroot "$@"
"""


@dataclass(frozen=True)
class DebianRoot:
    folder: Path
    # A folder of the host that is seen inside too, at the same path.
    shared: Path | None = None

    def __post_init__(self) -> None:
        require(os.geteuid() == 0, "this step works inside a chroot, and so needs root")

    def bootstrap(self, release: str, *options: str) -> None:
        need_packages("debootstrap")
        run("debootstrap", "--variant=minbase", *options, release, self.folder)
        # Nothing in here has to survive a power cut.
        (self.folder / "etc/dpkg/dpkg.cfg.d/fast").write_text("force-unsafe-io\n")

    def install(self, *packages: str) -> None:
        self.run(*APT, "update")
        self.run(*APT_INSTALL, *packages)
        self.run(*APT, "clean")

    def command(self, *command: object, env: Mapping[str, str] | None = None, player: bool = False) -> list[object]:
        variables = {"PATH": _PATH, "LANG": "C.UTF-8", "HOME": PLAYER_HOME if player else "/root"}
        variables |= {name: os.environ[name] for name in _PASSED_ON if name in os.environ} | dict(env or {})
        return [
            *("unshare", "--mount", "--pid", "--kill-child", "sh", "-c", _ENTER, "sh", self.folder, self.shared or ""),
            *(f"--userspec={PLAYER if player else '0:0'}", self.folder, "/usr/bin/env", "-i"),
            *(f"{name}={value}" for name, value in variables.items()),
            *command,
        ]

    def run(self, *command: object, env: Mapping[str, str] | None = None, player: bool = False) -> str:
        return run(*self.command(*command, env=env, player=player))


@contextmanager
def x_screen() -> Iterator[str]:
    """Yields the DISPLAY of a new virtual screen. Its abstract socket is within reach of a chroot."""
    need_packages("xvfb")
    with running("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset") as server:
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        require(number, "Xvfb did not start")
        yield f":{number}"
