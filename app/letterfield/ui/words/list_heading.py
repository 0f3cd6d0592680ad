"""The row over a table, in which a list is named and its language is chosen."""

from collections.abc import Callable

from letterfield.core.i18n import _
from letterfield.lexicon.draft import Draft
from letterfield.lexicon.entry import ListLanguage
from letterfield.storage.lists.store import MAX_LIST_NAME
from letterfield.ui.kit.boxes import Pane, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import Choice, TextField
from letterfield.ui.kit.look import Look

_LANGUAGES = list(ListLanguage)


class ListHeading(Pane):
    def __init__(self, look: Look, language_chosen: Callable[[ListLanguage], object]) -> None:
        self.name = TextField(_("The list’s name"), longest=MAX_LIST_NAME, placeholder=_("Name this list"))
        self.name.setAcceptDrops(False)
        self._language = Choice(look, [one.label for one in _LANGUAGES], lambda at: language_chosen(_LANGUAGES[at]))
        for button in self._language.findChildren(Button):
            button.setAccessibleName(_("Language: {language}").format(language=button.label))
        super().__init__(look, row(look, (self.name, 1), (self._language, 1), gap=20), height=44)

    def show_language(self, draft: Draft) -> None:
        self._language.show_chosen(_LANGUAGES.index(draft.language))
