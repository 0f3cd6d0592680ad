"""Installs, tries, upgrades and removes Letterfield. Runs on Windows or Wine, beside Setup.exe and portable.zip."""

import ctypes
import os
import struct
import subprocess
import sys
import time
import winreg
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import wintypes
from pathlib import Path

from PySide6.QtGui import QGuiApplication

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from installers.shell import BuildError, note, require, run, self_test, wait_for

VERSION, WINE = sys.argv[1], "--wine" in sys.argv
SETUP = Path("Setup.exe").resolve()
PROGRAM = Path(os.environ["LOCALAPPDATA"], "Programs", "Letterfield")
DATA = Path(os.environ["LOCALAPPDATA"], "letterfield")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Letterfield.lnk")
ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Letterfield"
CLASSES = (r"Software\Classes\.letterfield", r"Software\Classes\Letterfield.Game")
# One among the player's data, and one that was saved beside the program.
GAMES = (DATA / "summer holiday.letterfield", PROGRAM / "stray.letterfield")
WINDOWED, CONSOLE = 2, 3
WM_CLOSE = 0x10

user32 = ctypes.WinDLL("user32")


def registry(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return None


def subsystem(program: Path) -> int:
    content = program.read_bytes()
    return int(struct.unpack_from("<H", content, struct.unpack_from("<I", content, 0x3C)[0] + 92)[0])


def window_named(text: str) -> int | None:
    found: list[int] = []

    def consider(window: int, _unused: int) -> bool:
        title = ctypes.create_unicode_buffer(256)
        user32.GetWindowTextW(wintypes.HWND(window), title, len(title))
        if text in title.value and user32.IsWindowVisible(wintypes.HWND(window)):
            found.append(window)
        return True

    user32.EnumWindows(ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)(consider), 0)
    return found[0] if found else None


def is_free(program: Path) -> bool:
    try:
        program.open("ab").close()
    except PermissionError:
        return False
    return True


@contextmanager
def double_clicked(game: Path) -> Iterator[None]:
    # Wine reads file types from the machine's registry only.
    for key in CLASSES if WINE else ():
        run("reg", "copy", f"HKCU\\{key}", f"HKLM\\{key}", "/s", "/f")
    os.startfile(game)
    window = wait_for("the window of a game that was double-clicked", lambda: window_named(game.stem))
    try:
        yield
    finally:
        user32.PostMessageW(wintypes.HWND(window), WM_CLOSE, 0, 0)
    wait_for("the game and its worker to end", lambda: is_free(PROGRAM / "Letterfield.exe"))


def check_install() -> None:
    run(SETUP, "/S")
    require(SHORTCUT.exists(), "the Start menu has no entry")
    require(registry(ENTRY, "DisplayVersion") == VERSION, "the list of installed apps has no entry")
    require(subsystem(PROGRAM / "Letterfield.exe") == WINDOWED, "the game would open a console")
    require(subsystem(PROGRAM / "letterfield-cli.exe") == CONSOLE, "the commands would have no console")
    self_test("the installed letterfield-cli.exe", run(PROGRAM / "letterfield-cli.exe", "--self-test"))
    # With no streams at all, as from the Start menu.
    status = subprocess.call([PROGRAM / "Letterfield.exe", "--self-test"], creationflags=subprocess.DETACHED_PROCESS)
    require(status == 0, "Letterfield.exe fails the self-test")
    note("the installed Letterfield.exe passes the self-test")


def check_double_click() -> None:
    DATA.mkdir(exist_ok=True)
    for game in GAMES:
        game.write_text(run(PROGRAM / "letterfield-cli.exe", "new", "wordspot", "--seed", "1"))
    with double_clicked(GAMES[0]):
        time.sleep(3)
        application = QGuiApplication([])
        require(application.primaryScreen().grabWindow(0).save("windows-screenshot.png"), "no screenshot was made")
        require(subprocess.call([SETUP, "/S"]) == 2, "Setup did not stop for the open game")
    note("a double click opens a game, and Setup does not replace it while it is open")


def check_upgrade() -> None:
    """The installation is made to look older: another version number, a file too many, and a file that differs."""
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, ENTRY, access=winreg.KEY_SET_VALUE) as entry:
        winreg.SetValueEx(entry, "DisplayVersion", 0, winreg.REG_SZ, "0.0.1")
    obsolete = PROGRAM / "_internal/obsolete.dll"
    for path in (obsolete, PROGRAM / "letterfield-cli.exe"):
        path.write_bytes(b"old")
    run(SETUP, "/S")
    require(registry(ENTRY, "DisplayVersion") == VERSION and not obsolete.exists(), "the old version is still there")
    run(PROGRAM / "letterfield-cli.exe", "check", *GAMES)
    note("an upgrade replaces the program and keeps saved games")


def check_uninstall() -> None:
    run(PROGRAM / "Uninstall.exe", "/S")
    wait_for("the uninstaller", lambda: registry(ENTRY, "DisplayName") is None)
    left = list(PROGRAM.iterdir())
    require(left == [GAMES[1]] and not SHORTCUT.exists(), f"the uninstaller left {left}, or the Start menu entry")
    require(not any(map(registry, CLASSES)), "the uninstaller left the file type")
    require(GAMES[0].exists(), "the uninstaller removed a saved game")
    for game in GAMES:
        game.unlink()
    PROGRAM.rmdir()
    note("uninstalling leaves nothing but saved games")


def check_portable() -> None:
    folder = Path("Clé USB").resolve()
    with zipfile.ZipFile("portable.zip") as archive:
        archive.extractall(folder)
    self_test("the portable zip", run(folder / "Letterfield/letterfield-cli.exe", "--self-test"))


def main() -> None:
    require(WINE or not (PROGRAM.exists() or DATA.exists()), "this account has a Letterfield of its own: use another")
    # The program must find nothing of the Python that built it.
    os.environ["PATH"] = os.path.expandvars(r"%SystemRoot%\System32")
    os.environ.pop("WINEPATH", None)
    for check in (check_install, check_double_click, check_upgrade, check_uninstall, check_portable):
        check()


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
