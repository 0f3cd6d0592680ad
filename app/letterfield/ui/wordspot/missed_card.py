"""The best words that were missed, with their meanings."""

from collections.abc import Sequence

from letterfield.core.i18n import _
from letterfield.lexicon.personal import Vocabulary
from letterfield.ui.kit.boxes import Card, column
from letterfield.ui.kit.label import heading
from letterfield.ui.kit.lists import ItemList
from letterfield.ui.kit.look import Look
from letterfield.ui.words.word_item import word_item
from letterfield.wordspot.board import Line


class MissedCard(Card):
    def __init__(self, look: Look) -> None:
        title = _("Words that were missed")
        self.list = ItemList(look, title, head_width=104, height=40)
        content = column(look, heading(look, title, size=16), (self.list, 1), gap=4, pad=(14, 11))
        super().__init__(look, content, height=216)

    def show_words(self, lines: Sequence[Line], vocabulary: Vocabulary) -> None:
        words = [line.letters for line in lines]
        self.list.show_items([word_item(vocabulary, word) for word in words])
        self.setVisible(bool(lines))
