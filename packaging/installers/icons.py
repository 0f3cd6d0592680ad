"""The icon in each system's format. Both formats can hold our PNG files as they are."""

import struct
from pathlib import Path

_ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512}
_ICO_LARGEST = 256


def pictures(folder: Path) -> dict[int, bytes]:
    """By their width in pixels."""
    files = [path.read_bytes() for path in folder.glob("letterfield*.png")]
    return dict(sorted((struct.unpack(">I", png[16:20])[0], png) for png in files))


def ico(folder: Path) -> bytes:
    sizes = {size: png for size, png in pictures(folder).items() if size <= _ICO_LARGEST}
    head, offset = struct.pack("<3H", 0, 1, len(sizes)), 6 + 16 * len(sizes)
    for size, png in sizes.items():
        head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return head + b"".join(sizes.values())


def icns(folder: Path) -> bytes:
    sizes = pictures(folder)
    body = b"".join(kind + struct.pack(">I", 8 + len(sizes[size])) + sizes[size] for kind, size in _ICNS_TYPES.items())
    return b"icns" + struct.pack(">I", 8 + len(body)) + body
