"""WordSpot's options at set-up."""

from letterfield.core.i18n import _
from letterfield.drawing.covers import draw_wordspot_cover
from letterfield.storage.settings import BY_CHANCE, COMPUTER, PERSON
from letterfield.ui.game.setup_page import Preset, SetupPage
from letterfield.ui.kit.boxes import Child
from letterfield.wordspot import rules as wordspot_rules
from letterfield.wordspot.match import MATCH_LENGTHS


class WordSpotSetup(SetupPage):
    title = "WordSpot"
    cover = staticmethod(draw_wordspot_cover)
    opponents = (COMPUTER, PERSON)
    strength_setting = "wordspot_strength"
    solo_aim = _("Spend all your tokens in as few turns as you can, and try to beat par.")

    def main_options(self) -> list[Child]:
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

    def more_options(self) -> list[Child]:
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
