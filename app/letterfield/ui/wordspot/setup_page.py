"""WordSpot's options at set-up."""

from letterfield.core.i18n import N_, _, ngettext, pgettext
from letterfield.drawing.covers import draw_wordspot_cover
from letterfield.lexicon.word_list import WordList
from letterfield.play.wordspot import minutes_to_play
from letterfield.storage.settings import ALONE, AWAY, BY_CHANCE, COMPUTER, PERSON
from letterfield.ui.game.setup_page import Preset, SetupPage
from letterfield.ui.kit.boxes import Child, column
from letterfield.ui.kit.label import caption
from letterfield.wordspot import rules as wordspot_rules
from letterfield.wordspot.match import MATCH_LENGTHS
from letterfield.wordspot.rich_deal import Deal

# The opponents at this machine, and all who make a game for two.
_HERE = (COMPUTER, PERSON)
_TWO = (*_HERE, AWAY)


class WordSpotSetup(SetupPage):
    game = "wordspot"
    cover = staticmethod(draw_wordspot_cover)
    list_setting = "wordspot_list"
    opponents = (COMPUTER, PERSON, ALONE, AWAY)
    solo_aim = N_("Spend all your tokens in as few turns as you can, and try to beat par.")

    def main_options(self) -> list[Child]:
        in_turn = _("You take turns to start. A winner scores the loser’s tokens, and most points wins the match.")
        games: list[Preset] = [
            (pgettext("number of games", "One"), _("The first to spend every token wins."), {"games": 1})
        ]
        games += [(_("{count} games").format(count=count), in_turn, {"games": count}) for count in MATCH_LENGTHS]
        deals: list[Preset] = [
            (_("Rich"), _("A board made around long, familiar words."), {"deal": Deal.RICH.value}),
            (
                pgettext("deal", "Printed"),
                _("Tiles of the set, at random. Most words are short."),
                {"deal": Deal.RANDOM.value},
            ),
        ]
        referee = self.referee(
            _("A word that does not count costs nothing: try again."),
            _("A word that does not count is a pass, and so is a typed word that is not there. No hints."),
        )
        return [
            self.presets(_("Deal"), deals),
            self.word_list(_about_list),
            self.only_for(_HERE, self.presets(_("Games"), games)),
            referee,
            self.only_for((*_HERE, ALONE), self._length()),
        ]

    def more_options(self) -> list[Child]:
        starters = [
            (_("Chance"), _("Either of you may start."), {"starter": BY_CHANCE}),
            (_("Player 1"), _("{names[0]} starts."), {"starter": 0}),
            (_("Player 2"), _("{names[1]} starts."), {"starter": 1}),
        ]
        stocks = (
            (
                wordspot_rules.PRINTED_TOKENS,
                pgettext("tokens", "Printed"),
                _("As in the printed game, which favours the starter."),
            ),
            (wordspot_rules.EVEN_CASUAL_TOKENS, _("Fairer"), _("Closer to even for most players.")),
            (wordspot_rules.EVEN_STRONG_TOKENS, _("For experts"), _("Closer to even for strong players.")),
        )
        tokens = [(label, about, {"starter_tokens": pair[0], "other_tokens": pair[1]}) for pair, label, about in stocks]
        rows = (
            self.dictionary(),
            self.only_for(_TWO, self.presets(_("Starter"), starters)),
            self.only_for(_TWO, self.presets(_("Tokens"), tokens, _("Your own counts."))),
            self.stepper("starter_tokens", _("The starter’s tokens"), wordspot_rules.TOKEN_RANGE),
            self.only_for(
                _TWO, self.stepper("other_tokens", _("The other player’s tokens"), wordspot_rules.TOKEN_RANGE)
            ),
            self.only_for(_HERE, self.tick("open_hands", _("Play with tiles face up"))),
        )
        return [column(self.look, *rows, gap=6)]

    def _length(self) -> Child:
        label = caption(self.look, size=15)

        def show() -> None:
            minutes = minutes_to_play(self.settings)
            text = ngettext("This takes about {count} minute.", "This takes about {count} minutes.", minutes)
            label.set_text(text.format(count=minutes))

        self._shown.append(show)
        return label


def _about_list(word_list: WordList | None) -> str:
    if word_list is None:
        return _("Choose a list to have its words planted in the board.")
    return _("The board is made around words from this list. The word bank shows them during play.")
