"""The panel that holds a player's progress."""

from collections.abc import Callable

from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import N_, _, ngettext
from letterfield.drawing.fonts import Face
from letterfield.drawing.theme import Role
from letterfield.lexicon.entry import ListLanguage
from letterfield.play.progress import first_shown, in_language, language_of
from letterfield.storage.profile import Profile
from letterfield.storage.results import Result
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.form import Form
from letterfield.ui.kit.inputs import Choice
from letterfield.ui.kit.label import Label, caption
from letterfield.ui.players.language_picker import LanguagePicker
from letterfield.ui.players.picker import PlayerPicker
from letterfield.ui.progress.game_tab import GameTab
from letterfield.ui.progress.list_tabs import GamesTab, WordsTab
from letterfield.ui.shell.stage import Stage

_TABS = {**GAME_TITLES, "games": N_("Games"), "words": N_("Words")}


class ProgressPanel(Form):
    """Takes everyone's results, and shows one player's. A tab's sums are done only when it is looked at."""

    def __init__(self, stage: Stage, profile: Profile, results: list[Result], review: Callable[[Result], None]) -> None:
        look = stage.look
        self._players, self._results = profile.players, results
        self._picker = picker = PlayerPicker(stage, profile, self._follow_player, first_shown(profile.players, results))
        self._choice = Choice(look, list(map(_, _TABS.values())), lambda index: self._show(list(_TABS)[index]))
        self._count, self._languages = caption(look), LanguagePicker(stage, self._show_language)
        self.start = Button(look, _("Close"), stage.close_panel, fill=Role.FIRST_PLAYER)
        self.game, self.games, self.words = (
            GameTab(look),
            GamesTab(stage, self._players, review),
            WordsTab(stage, profile),
        )
        title = Label(look, _("Progress"), size=26, face=Face.DISPLAY, snug=True)
        top = row(
            look,
            title,
            picker,
            self._languages,
            (self._count, 1),
            Pane(look, row(look, self._choice), width=440),
            self.start,
        )
        content = column(look, top, (self.game, 1), (self.games, 1), (self.words, 1), gap=18, pad=(28, 22))
        super().__init__(look, content, width=1200, height=610)
        self.setAccessibleName(title.text())
        self._own: list[Result] = []
        # The languages in which the player has results, the latest first.
        self._played: list[ListLanguage] = []
        self._tab, self._language = "", ListLanguage.of(profile.language)
        self._follow_player()

    def _follow_player(self) -> None:
        self._own = own = self._players.results_of(self._picker.player, self._results)
        self._played = list(dict.fromkeys(map(language_of, own)))
        self._language = next(iter(self._played), self._language)
        latest = (result.game for result in own if result.game in GAME_TITLES)
        self._show(self._tab or next(latest, next(iter(GAME_TITLES))))

    def _show_language(self, code: str) -> None:
        self._language = ListLanguage(code)
        self._show(self._tab)

    def _show(self, tab: str) -> None:
        """The list of games has every language's. The other tabs show one language at a time."""
        self._tab, name, language = tab, self._picker.player.name, self._language
        self._choice.show_chosen(list(_TABS).index(tab))
        shown = {"games": self.games, "words": self.words}.get(tab, self.game)
        results = self._own if shown is self.games else in_language(self._own, language)
        if shown is self.games:
            self.games.show_results(name, results)
        elif shown is self.words:
            self.words.show_results(name, results, language)
        else:
            self.game.show_game(tab, results, self._players, language)
        self._languages.show_language(language, sorted(self._played, key=list(ListLanguage).index))
        self._languages.setVisible(len(self._played) > 1 and shown is not self.games)
        if results:
            self._count.set_text(ngettext("{count:,} game", "{count:,} games", len(results)).format(count=len(results)))
        else:
            self._count.set_text(_("No games under this name yet") if self._results else _("No games yet"))
        for pane in (self.game, self.games, self.words):
            pane.setVisible(pane is shown)
