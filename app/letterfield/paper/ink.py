"""Black on white, with no more grey than it takes to tell things apart."""

from dataclasses import replace

from letterfield.drawing.shapes import pen
from letterfield.drawing.theme import PAPER, Colours
from letterfield.paper.measures import PT

BLACK, GREY, PALE, TINT, WHITE = "#000000", "#555555", "#A6A6A6", "#F0F0F0", "#FFFFFF"

# Small type is solid black, because a printer makes grey out of dots.
INK = replace(
    PAPER,
    card=WHITE,
    line=GREY,
    border=PALE,
    ink=BLACK,
    muted=BLACK,
    faint=BLACK,
    pencil=GREY,
    empty=WHITE,
    working=WHITE,
    tile_ink=BLACK,
    players=(Colours(BLACK, WHITE, BLACK), Colours(BLACK, WHITE, BLACK)),
)
LIGHT_LINES = replace(INK, line=PALE)

HAIRLINE = pen(PALE, 0.5 * PT)
FINE = pen(BLACK, 0.5 * PT)
FIRM = pen(BLACK, 1.1 * PT)
