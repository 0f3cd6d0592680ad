"""The row over a table, in which a list is named and its language is chosen."""

from collections.abc import Callable

from letterfield.core.i18n import _
from letterfield.lexicon.draft import Draft
from letterfield.lexicon.entry import ListLanguage
from letterfield.storage.lists.store import MAX_LIST_NAME
from letterfield.ui.kit.boxes import Pane, row
from letterfield.ui.kit.inputs import TextField
from letterfield.ui.kit.look import Look
from letterfield.ui.words.language_choice import LanguageChoice


class ListHeading(Pane):
    def __init__(self, look: Look, language_chosen: Callable[[ListLanguage], object]) -> None:
        self.name = TextField(_("The list’s name"), longest=MAX_LIST_NAME, placeholder=_("Name this list"))
        self.name.setAcceptDrops(False)
        self._language = LanguageChoice(look, language_chosen, other=True)
        super().__init__(look, row(look, (self.name, 1), (self._language, 1), gap=20), height=44)

    def show_language(self, draft: Draft) -> None:
        self._language.show_language(draft.language)
