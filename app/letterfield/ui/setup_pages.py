"""The options of each game."""

from typing import Any

from letterfield.core.i18n import _
from letterfield.drawing.covers import draw_letraplay_cover, draw_wordspot_cover
from letterfield.storage.settings import ALONE, BY_CHANCE, COMPUTER, PERSON
from letterfield.ui.kit.boxes import Item
from letterfield.ui.setup_page import Preset, SetupPage
from letterfield.wordspot import rules as wordspot_rules
from letterfield.wordspot.match import MATCH_LENGTHS


class LetraplaySetup(SetupPage):
    title = "Letraplay"
    cover = staticmethod(draw_letraplay_cover)
    opponents = (COMPUTER, PERSON, ALONE)

    def main_options(self) -> list[Item]:
        def length(words: int, revealed: bool) -> dict[str, Any]:
            return {"words": words, "first_revealed": revealed, "second_revealed": revealed}

        lengths = [
            (_("Classic"), _("Five words and two traps each, as in the printed game."), length(5, False)),
            (
                _("Quick"),
                _("Three words and one trap, with every first letter shown. Good for a first game."),
                length(3, True),
            ),
        ]
        levels = [
            (_("Level 1"), _("Words run across, down, or in an L."), {"level": 1}),
            (_("Level 2"), _("Words may zigzag too."), {"level": 2}),
        ]
        return [
            self.presets(_("Game"), lengths, _("Your own mix, from More options.")),
            self.presets(_("Shapes"), levels),
            self.referee(
                _("Helps with spelling, and nobody can be put out of the game."),
                _("The printed rules: hide a misspelt word, or say a word too soon, and you lose."),
            ),
        ]

    def more_options(self) -> list[Item]:
        counts = [(_("Five"), _("With two traps."), {"words": 5}), (_("Three"), _("With one trap."), {"words": 3})]
        return [
            self.dictionary(),
            self.presets(_("Words"), counts),
            self.tick("first_revealed", _("Show {names[0]} where the words start")),
            self.tick("second_revealed", _("Show {names[1]} where the words start")),
            self.tick("shade_ruled_out", _("Shade squares that cannot hold a letter")),
            self.tick("hide_personal", _("The computer hides words from My words")),
        ]


class WordSpotSetup(SetupPage):
    title = "WordSpot"
    cover = staticmethod(draw_wordspot_cover)
    opponents = (COMPUTER, PERSON)

    def main_options(self) -> list[Item]:
        in_turn = _("You take turns to start. A winner scores the loser’s tokens, and most points wins the match.")
        games: list[Preset] = [(_("One"), _("The first to spend every token wins."), {"games": 1})]
        games += [(_("{count} games").format(count=count), in_turn, {"games": count}) for count in MATCH_LENGTHS]
        stocks = (
            (wordspot_rules.PRINTED_TOKENS, _("Printed"), _("{0} for the starter and {1}, as in the printed game.")),
            (wordspot_rules.EVEN_CASUAL_TOKENS, _("Fairer"), _("{0} for the starter and {1}: even for most players.")),
            (
                wordspot_rules.EVEN_STRONG_TOKENS,
                _("For experts"),
                _("{0} for the starter and {1}: even for strong players."),
            ),
        )
        tokens = [
            (label, about.format(*pair), {"starter_tokens": pair[0], "other_tokens": pair[1]})
            for pair, label, about in stocks
        ]
        return [
            self.presets(_("Games"), games),
            self.presets(_("Tokens"), tokens, _("Your own counts, from More options.")),
            self.referee(
                _("A word that does not count costs nothing: try again."), _("A word that does not count is a pass.")
            ),
        ]

    def more_options(self) -> list[Item]:
        starters = [
            (_("Chance"), _("Either of you may start."), {"starter": BY_CHANCE}),
            (_("Player 1"), _("{names[0]} starts."), {"starter": 0}),
            (_("Player 2"), _("{names[1]} starts."), {"starter": 1}),
        ]
        return [
            self.dictionary(),
            self.presets(_("Starter"), starters),
            self.stepper("starter_tokens", _("The starter’s tokens"), wordspot_rules.TOKEN_RANGE),
            self.stepper("other_tokens", _("The other player’s tokens"), wordspot_rules.TOKEN_RANGE),
            self.tick("open_hands", _("Play with tiles face up")),
        ]
