"""Colours, by what they are for."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Role(StrEnum):
    """What a widget's colour is for. It looks the colour up as it paints, and so follows a change of theme."""

    INK = auto()
    MUTED = auto()
    WARNING = auto()
    GOOD = auto()
    CARD = auto()
    MAIN = auto()
    ON_SOLID = auto()
    ON_DEEP = auto()
    FIRST_PLAYER = auto()
    SECOND_PLAYER = auto()


PLAYER_ROLES = (Role.FIRST_PLAYER, Role.SECOND_PLAYER)


@dataclass(frozen=True)
class Colours:
    """One player's: solid, a tint to write on, and a deep shade for the curtain."""

    solid: str
    tint: str
    deep: str


@dataclass(frozen=True)
class Theme:
    desk: str
    card: str
    shadow: str
    line: str
    border: str
    ink: str
    muted: str
    faint: str
    pencil: str
    on_solid: str
    empty: str
    working: str
    highlight: str
    # The fill of the button to press next.
    main: str
    warning: str
    warning_tint: str
    good: str
    table: str
    tile: str
    tile_back: str
    tile_edge: str
    tile_ink: str
    players: tuple[Colours, Colours]
    # Text on a curtain, and the shade behind a panel.
    on_deep: str = "#FFFFFE"
    scrim: str = "#2A2623"
    # Whether cards are told from the desk by a line round them.
    outlined: bool = False
    # By how much the small text inside a picture grows, under Larger text.
    text_growth: int = 0

    def colour(self, role: Role) -> str:
        return self.players[PLAYER_ROLES.index(role)].solid if role in PLAYER_ROLES else str(getattr(self, role))


PAPER = Theme(
    desk="#EFE8D8",
    card="#FFFDF7",
    shadow="#D8CEB8",
    line="#DDD4BF",
    border="#B5A88C",
    ink="#2A2622",
    muted="#5C5548",
    faint="#ADA188",
    pencil="#6F8FC4",
    on_solid="#FFFFFF",
    empty="#F0EADB",
    working="#FFF3C8",
    highlight="#FFDD70",
    main="#FFDD70",
    warning="#A81F3D",
    warning_tint="#FBE0E4",
    good="#2B6A32",
    table="#DCD0B9",
    tile="#F6E3B8",
    tile_back="#D9BC82",
    tile_edge="#B8955A",
    tile_ink="#3A2B17",
    players=(Colours("#0E6976", "#DDEFF0", "#0A444D"), Colours("#AB3F1B", "#FAE4D8", "#6E2812")),
)

NIGHT = Theme(
    desk="#1B1917",
    card="#292622",
    shadow="#0F0E0C",
    line="#454037",
    border="#776E5D",
    ink="#F3ECDD",
    muted="#C2B8A4",
    faint="#7C7463",
    pencil="#86A9E3",
    on_solid="#14181A",
    empty="#1F1D1A",
    working="#3D351D",
    highlight="#574200",
    main="#F2C94C",
    warning="#FF9CB0",
    warning_tint="#4A2029",
    good="#8FD498",
    table="#12110F",
    tile="#312B21",
    tile_back="#5C4823",
    tile_edge="#8A7041",
    tile_ink="#FBF0D5",
    players=(Colours("#62C9D6", "#1B3C41", "#0A343B"), Colours("#F8A683", "#492A1D", "#541F0E")),
    on_deep="#FDFBF5",
    scrim="#000001",
)
CONTRAST = Theme(
    desk="#000000",
    card="#010101",
    shadow="#FCFCFC",
    line="#9A9A9A",
    border="#FDFDFD",
    ink="#FEFEFE",
    muted="#F0F0F0",
    faint="#B4B4B4",
    pencil="#9DBEFF",
    on_solid="#020202",
    empty="#262626",
    working="#3A3000",
    highlight="#574500",
    main="#FFE14D",
    warning="#FFB0C0",
    warning_tint="#3D0010",
    good="#8CFF9B",
    table="#030303",
    tile="#242018",
    tile_back="#4A3D1E",
    tile_edge="#FFE9A8",
    tile_ink="#FFFFFA",
    players=(Colours("#5CF0FF", "#00343B", "#001C20"), Colours("#FFB38A", "#421A05", "#2B0F00")),
    on_deep="#FBFBFB",
    scrim="#000002",
    outlined=True,
)
THEMES = {"light": PAPER, "dark": NIGHT, "contrast": CONTRAST}


def contrast(one: str, other: str) -> float:
    """The WCAG ratio of two #RRGGBB colours."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shares = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])
