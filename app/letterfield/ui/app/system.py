"""What Qt needs from the system, checked before Qt is loaded: a missing library would make it abort.

This module imports the standard library alone, because the set-up script reads it before anything is installed.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from importlib.util import find_spec
from threading import Thread

# Each library, with its package on Debian and Ubuntu, and on Fedora.
BASE = {
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libX11.so.6": ("libx11-6", "libX11"),
}
X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
}
WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "libwayland-client"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor"),
}
# Without these the game is silent, and otherwise whole. Only a recent Qt needs the last three.
SOUND = {
    "libpulse.so.0": ("libpulse0", "pulseaudio-libs"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs"),
    "libbrotlidec.so.1": ("libbrotli1", "libbrotli"),
    "libva.so.2": ("libva2", "libva"),
    "libva-drm.so.2": ("libva-drm2", "libva"),
}

Libraries = dict[str, tuple[str, str]]


def platforms() -> list[str]:
    """The Qt platforms that may be used. Under Wayland, Qt falls back on X11 where it has to."""
    chosen = os.environ.get("QT_QPA_PLATFORM", "").split(";")[0].split(":")[0]
    screens = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [chosen] if chosen else [platform for platform, variable in screens.items() if os.environ.get(variable)]


def missing(platform: str) -> Libraries:
    if sys.platform != "linux":
        return {}
    needed = BASE | (X11 if platform == "xcb" else WAYLAND if platform.startswith("wayland") else {})
    return {name: packages for name, packages in needed.items() if not _loads(name)}


def advice(libraries: Libraries, _: Callable[[str], str] = str) -> str:
    """How to get the libraries. It is in English unless a translating function is given."""
    debian, fedora = (" ".join(dict.fromkeys(names)) for names in zip(*libraries.values(), strict=True))
    return _(
        "Qt needs system libraries that are missing. Debian or Ubuntu: sudo apt install {debian}. "
        "Fedora: sudo dnf install {fedora}. Elsewhere, install the packages that hold {libraries}."
    ).format(debian=debian, fedora=fedora, libraries=", ".join(libraries))


def obstacle() -> str | None:
    """Why the window cannot open, in one line."""
    from letterfield.core.i18n import _

    if find_spec("PySide6") is None:
        return _("PySide6 is not installed. Run: pip install PySide6-Essentials")
    if sys.platform != "linux":
        return None
    if not platforms():
        return _("there is no screen to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set")
    if libraries := {name: where for each in platforms() for name, where in missing(each).items()}:
        return advice(libraries, _)
    if platforms() == ["xcb"] and not _x_server_answers():
        return _("the screen “{name}” (DISPLAY) cannot be reached").format(name=os.environ.get("DISPLAY", ""))
    return None


def warm_up_fonts() -> None:
    """Has the system's fonts listed on another core while Python is busy importing. Qt then finds the work done."""
    if sys.platform == "linux":
        Thread(target=ctypes.CDLL("libfontconfig.so.1").FcInit).start()


def _loads(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    # The connection stays open: an X server resets when its last client leaves, and would then turn Qt away.
    return bool(xlib.XOpenDisplay(None))
