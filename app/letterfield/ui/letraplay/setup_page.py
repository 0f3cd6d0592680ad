"""Letraplay's options at set-up."""

from typing import Any

from letterfield.core.i18n import N_, _
from letterfield.drawing.covers import draw_letraplay_cover
from letterfield.lexicon.word_list import WordList
from letterfield.storage.settings import ALONE, AWAY, COMPUTER, PERSON
from letterfield.ui.game.setup_page import SetupPage
from letterfield.ui.kit.boxes import Child


class LetraplaySetup(SetupPage):
    game = "letraplay"
    cover = staticmethod(draw_letraplay_cover)
    list_setting = "word_list"
    opponents = (COMPUTER, PERSON, ALONE, AWAY)
    solo_aim = N_("Search a hidden sheet with as few misses as you can, and try to beat par. Solo takes half the time.")

    def main_options(self) -> list[Child]:
        def length(words: int, revealed: bool) -> dict[str, Any]:
            return {"words": words, "first_revealed": revealed, "second_revealed": revealed}

        lengths = [
            (
                _("Classic"),
                _("Five words and two traps each, as in the printed game. About 25 minutes."),
                length(5, False),
            ),
            (
                _("Quick"),
                _("Three words, with every first letter shown. About 8 minutes, and good for a first game."),
                length(3, True),
            ),
        ]
        levels = [
            (_("Level 1"), _("Words run across, down, or in an L."), {"level": 1}),
            (_("Level 2"), _("Words may zigzag too. It takes a little longer."), {"level": 2}),
        ]
        return [
            self.presets(_("Game"), lengths, _("Your own mix, from More options.")),
            self.word_list(_about_list),
            self.presets(_("Shapes"), levels),
            self.referee(
                _("Helps with spelling, and nobody can be put out of the game."),
                _("The printed rules: hide a misspelt word, or say a word too soon, and you lose."),
            ),
        ]

    def more_options(self) -> list[Child]:
        counts = [(_("Five"), _("With two traps."), {"words": 5}), (_("Three"), _("With one trap."), {"words": 3})]
        return [
            self.dictionary(),
            self.presets(_("How many"), counts),
            self.tick("first_revealed", _("Show {names[0]} where the words start")),
            self.tick("second_revealed", _("Show {names[1]} where the words start")),
            self.tick("shade_ruled_out", _("Shade squares that cannot hold a letter")),
            self.tick("short_words", _("Any number of words may have three letters")),
        ]


def _about_list(word_list: WordList | None) -> str:
    if word_list is None:
        return _("Hide any word from the dictionary, or choose a list to practise.")
    return _("The computer and Fill the rest hide only these words. The word bank shows them during play.")
