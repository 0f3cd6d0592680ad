"""Colours, by what they are for."""

from dataclasses import dataclass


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
    warning: str
    warning_tint: str
    good: str
    table: str
    tile: str
    tile_back: str
    tile_edge: str
    tile_ink: str
    players: tuple[Colours, Colours]


PAPER = Theme(
    desk="#EFE8D8",
    card="#FFFDF7",
    shadow="#D8CEB8",
    line="#DDD4BF",
    border="#B5A88C",
    ink="#2A2622",
    muted="#675F52",
    faint="#ADA188",
    pencil="#6F8FC4",
    on_solid="#FFFFFF",
    empty="#F0EADB",
    working="#FFF3C8",
    highlight="#FFD65C",
    warning="#A81F3D",
    warning_tint="#FBE0E4",
    good="#2F7136",
    table="#DCD0B9",
    tile="#F6E3B8",
    tile_back="#D9BC82",
    tile_edge="#B8955A",
    tile_ink="#3A2B17",
    players=(Colours("#0F6E7C", "#DDEFF0", "#0A444D"), Colours("#B2431E", "#FAE4D8", "#6E2812")),
)
