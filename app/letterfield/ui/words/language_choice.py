"""A row of buttons, one for each language that words may be in."""

from collections.abc import Callable

from letterfield.core.i18n import _
from letterfield.lexicon.entry import ListLanguage
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import Choice
from letterfield.ui.kit.look import Look

_LANGUAGES = list(ListLanguage)


class LanguageChoice(Choice):
    def __init__(self, look: Look, chosen: Callable[[ListLanguage], object], *, other: bool = False) -> None:
        super().__init__(look, [language.label for language in _LANGUAGES], lambda at: chosen(_LANGUAGES[at]))
        for button in self.findChildren(Button):
            button.setAccessibleName(_("Language: {language}").format(language=button.label))
        self.offer_other(other)

    def offer_other(self, offered: bool) -> None:
        """Shows or hides the choice of a language that has no dictionary."""
        self._buttons[_LANGUAGES.index(ListLanguage.OTHER)].setVisible(offered)

    def show_language(self, language: ListLanguage) -> None:
        self.show_chosen(_LANGUAGES.index(language))
