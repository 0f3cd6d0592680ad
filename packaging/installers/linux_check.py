"""Tries the Linux installers on a bare copy of the builder's system, which has no Python and cannot see the source."""

import platform
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from installers import sound_check
from installers.debian_root import PLAYER, PLAYER_HOME, DebianRoot, x_screen
from installers.linux_bundle import depends, linux_bundle, packages_by_library, sound_packages
from installers.project import Project
from installers.shell import APT, APT_INSTALL, need_packages, note, require, run, running, self_test, wait_for
from installers.tarball import CARRIED

_GAME = f"{PLAYER_HOME}/summer holiday.letterfield"


def check_deb(project: Project, deb: Path) -> None:
    need_packages("lintian", "desktop-file-utils", "weston", "xdotool")
    with ThreadPoolExecutor() as meanwhile:
        remarks = meanwhile.submit(_lint, deb, project.work / "unpacked")
        system = _system_with(project, deb)
    note(f"desktop-file-validate and lintian find no error\n{remarks.result()}".rstrip())
    with x_screen() as display:
        _check_x11(system, display)
        _check_wayland(system)
        _check_double_click(system, display)
        system.run(*APT_INSTALL, *sound_packages(linux_bundle(project), packages_by_library(project)))
        sound_check.check(system, display, project.source / "resources/sounds")
    _check_removal(system)


def check_deb_quickly(project: Project, deb: Path) -> None:
    system = _system_with(project, deb)
    with x_screen() as display:
        _check_x11(system, display)
    _check_removal(system)


def check_tarball(project: Project, archive: Path) -> None:
    """As a player without root, on a desktop that lacks every library that the archive carries."""
    system = _bare_system(project, "tarball-system")
    for library in CARRIED:
        for path in system.folder.glob(f"usr/lib/*/{library}*"):
            path.unlink()
    home = system.folder / PLAYER_HOME[1:]
    run("tar", "-xf", archive, "-C", home)
    program = f"{PLAYER_HOME}/letterfield-{project.version}/letterfield"
    with x_screen() as display:
        self_test("the archive", system.run(program, "--self-test", env={"DISPLAY": display}, player=True))


def _lint(deb: Path, unpacked: Path) -> str:
    run("dpkg-deb", "--extract", deb, unpacked)
    complaints = run("desktop-file-validate", unpacked / "usr/share/applications/letterfield.desktop")
    require(not complaints, complaints)
    return run("lintian", "--allow-root", "--fail-on", "error", deb)


def _bare_system(project: Project, name: str) -> DebianRoot:
    """It holds what every system must, and what the .deb depends on."""
    host = platform.freedesktop_os_release()
    release, options = host["VERSION_CODENAME"], ["--components=main,universe"] if host["ID"] == "ubuntu" else []
    packages = [need.split()[0] for need in depends(linux_bundle(project), packages_by_library(project))]

    def make(folder: Path) -> None:
        DebianRoot(folder).bootstrap(release, *options)
        DebianRoot(folder).install(*packages)

    system = DebianRoot(project.work / name)
    run("cp", "-a", project.cached(release, packages, make), system.folder)
    system.run("useradd", "--uid", PLAYER.partition(":")[0], "--create-home", Path(PLAYER_HOME).name)
    return system


def _system_with(project: Project, deb: Path) -> DebianRoot:
    system = _bare_system(project, "deb-system")
    shutil.copy(deb, system.folder / "tmp")
    system.install(f"/tmp/{deb.name}")
    require(not list(system.folder.glob("usr/bin/python*")), "the package brought Python with it")
    return system


def _check_x11(system: DebianRoot, display: str) -> None:
    self_test("the .deb, on X11,", system.run("letterfield", "--self-test", env={"DISPLAY": display}, player=True))


def _check_wayland(system: DebianRoot) -> None:
    runtime = system.folder / "run/wayland"
    runtime.mkdir(mode=0o700)
    weston = ("weston", "--backend=headless-backend.so", "--use-pixman", "--socket=w", "--width=1440", "--height=900")
    with running(*weston, "--no-config", env={"XDG_RUNTIME_DIR": str(runtime)}):
        wait_for("Weston", (runtime / "w").exists)
        run("chown", "-R", PLAYER, runtime)
        screen = {"XDG_RUNTIME_DIR": "/run/wayland", "WAYLAND_DISPLAY": "w"}
        self_test("the .deb, on Wayland,", system.run("letterfield", "--self-test", env=screen, player=True))


def _check_double_click(system: DebianRoot, display: str) -> None:
    """`gio open` is what a file manager does."""
    system.run(*APT_INSTALL, "libglib2.0-bin", "shared-mime-info", "desktop-file-utils")
    system.run("sh", "-c", 'letterfield new wordspot --seed 1 > "$0"', _GAME, player=True)

    def window_is_up() -> bool:
        search = ["env", f"DISPLAY={display}", "xdotool", "search", "--name", Path(_GAME).stem]
        return subprocess.run(search, capture_output=True).returncode == 0

    opening = ("sh", "-c", 'gio open "$0" && sleep infinity', _GAME)
    with running(*system.command(*opening, env={"DISPLAY": display}, player=True)):
        wait_for("the window of a game that was double-clicked", window_is_up)
    note("a double click opens a game")


def _check_removal(system: DebianRoot) -> None:
    def players_files() -> set[Path]:
        return set((system.folder / PLAYER_HOME[1:]).rglob("*"))

    before = players_files()
    system.run(*APT, "purge", "-y", "letterfield")
    left = [str(path) for path in (system.folder / "usr").rglob("*etterfield*")]
    require(not left, f"removal left {left}")
    require(players_files() == before, "removal touched the player's files")
    note("removal leaves nothing but the player's files")
