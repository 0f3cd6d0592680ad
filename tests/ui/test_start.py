"""What keeps the start quick."""

import subprocess
import sys
from dataclasses import fields

from letterfield.core.strength import Strength
from letterfield.core.table import Referee
from letterfield.drawing.theme import THEMES
from letterfield.letraplay.rules import LEVELS, TRAPS_FOR_WORDS
from letterfield.lexicon import Dictionary
from letterfield.storage.settings import Settings
from letterfield.wordspot.match import MATCH_LENGTHS
from letterfield.wordspot.rules import PRINTED_TOKENS, TOKEN_RANGE

FIRST_FRAME = """
import os, sys
from letterfield.cli import main
from letterfield.ui.app.window import Window
Window.paintEvent = lambda *_: (print(*sys.modules, flush=True), os._exit(0))
main([])
"""


def test_the_first_frame_loads_neither_game_nor_the_dictionary():
    loaded = subprocess.run(
        [sys.executable, "-c", FIRST_FRAME], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "letterfield.ui.home.home_page" in loaded
    assert not {"letterfield.letraplay", "letterfield.wordspot", "letterfield.lexicon", "wordfreq"} & set(loaded)


def test_the_settings_allow_just_what_the_rules_do():
    allowed = {setting.name: set(setting.metadata.get("allowed", ())) for setting in fields(Settings)}
    by_the_rules = {
        "referee": Referee,
        "dictionary": Dictionary,
        "level": LEVELS,
        "words": TRAPS_FOR_WORDS,
        "starter_tokens": TOKEN_RANGE,
        "other_tokens": TOKEN_RANGE,
        "games": (1, *MATCH_LENGTHS),
        "strength": Strength,
        "theme": ("system", *THEMES),
    }
    assert {name: allowed[name] for name in by_the_rules} == {name: set(some) for name, some in by_the_rules.items()}
    assert (Settings().starter_tokens, Settings().other_tokens) == PRINTED_TOKENS
