"""The word bank: the list that a game is played from, with its meanings."""

from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.drawing.theme import Role
from letterfield.lexicon.personal import Vocabulary
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import caption, heading
from letterfield.ui.kit.lists import ItemList
from letterfield.ui.shell.stage import Action, Stage
from letterfield.ui.words.word_item import word_item

_ROW, _MOST_ROWS = 30, 15


class WordBank(Card):
    def __init__(self, stage: Stage, vocabulary: Vocabulary) -> None:
        look, word_list = stage.look, vocabulary.word_list
        assert word_list
        words = sorted(entry.letters for entry in word_list.entries)
        items = [word_item(vocabulary, word) for word in words]
        # Two columns keep a list of up to thirty in sight at once.
        half = len(items) if len(items) <= _MOST_ROWS else -(-len(items) // 2)
        lists = []
        for some in filter(None, (items[:half], items[half:])):
            lists.append(ItemList(look, _("Word bank"), head_width=130, height=_ROW))
            lists[-1].show_items(some)
        close = Button(look, _("Close"), stage.close_panel, fill=Role.FIRST_PLAYER)
        content = column(
            look,
            heading(look, _("Word bank"), size=24),
            Pane(look, row(look, *((each, 1) for each in lists), gap=20), height=_ROW * min(half, _MOST_ROWS) + 4),
            row(look, (caption(look, printable(word_list.name)), 1), close),
            gap=8,
            pad=(28, 20),
        )
        super().__init__(look, content, width=1100 if len(lists) > 1 else 680)
        self.setFocusProxy(close)


def word_bank_option(stage: Stage, vocabulary: Vocabulary) -> tuple[str, Action]:
    """The label and the action of the button that opens the word bank."""
    return _("Word bank"), lambda: stage.open_panel(WordBank(stage, vocabulary))
