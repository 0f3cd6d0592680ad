"""A game as it stands, to carry on with pencils. Public pages are drawn from what everyone may know."""

from collections.abc import Callable, Mapping, Sequence

from letterfield.core.i18n import _
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.view import View
from letterfield.lexicon import open_lexicon
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pages.my_game import MyGame
from letterfield.paper.pages.search import Search
from letterfield.paper.pages.standing import secret_of, standing
from letterfield.paper.pages.wordspot_position import wordspot_pages
from letterfield.storage.names import shown_name
from letterfield.storage.record import AnyGame, Record
from letterfield.wordspot.game import Game as WordSpot


def position_pages(record: Record[AnyGame], shown: Callable[[str], str], large: bool) -> list[Page]:
    """The game's pages. `shown` makes a name or a spelling printable."""
    game, names = record.game, [shown(shown_name(player.name)) for player in record.players]
    entries, played = record.word_list.entries if record.word_list else (), set(record.words)
    spellings = {entry.letters: shown(entry.spelling) for entry in entries if entry.letters in played}
    if isinstance(game, WordSpot):
        return wordspot_pages(game, names, spellings)
    lexicon = open_lexicon(game.rules.language)
    spellings = {word.text: lexicon.capitals(word.text) for sheet in game.sheets for word in sheet.words} | spellings
    if isinstance(game, Hiding):
        searches = [Search(game.rules, name=name) for name in names]
    else:
        searches = [
            _search(game.view(None), seat, record.pencils[seat], names, spellings) for seat in range(len(names))
        ]
    return [page for search in searches for page in search.pages(large)] + _secrets(game, names, spellings)


def _search(view: View, seat: int, pencil: Pencil, names: Sequence[str], spellings: Mapping[str, str]) -> Search:
    sheet = view.searches[seat]
    remarks = [
        standing(view.turn, view.outcome, names),
        _("Misses on this sheet: {count}.").format(count=sheet.misses),
    ]
    if view.disputed:
        remarks.append(_("First accept or reject: {words}.").format(words=", ".join(view.disputed)))
    if view.has_house_word[-1 - seat]:
        remarks.append(_("One or more of the words is a house word."))
    return Search(view.rules, sheet, pencil, names[seat], remark=" ".join(remarks), spellings=spellings)


def _secrets(game: Hiding | Letraplay, names: Sequence[str], spellings: Mapping[str, str]) -> list[Page]:
    pages = []
    for sheet, name in zip(game.sheets, names, strict=True):
        solo = len(names) == 1
        remark = _("For whoever answers. {name} must not see this page.").format(name=name) if solo else secret_of(name)
        if isinstance(game, Hiding):
            remark += " " + _("Finish hiding before you start.")
        card = MyGame(game.rules, sheet, spellings, name="" if solo else name, tag=_("SECRET"), remark=remark)
        pages.append(card.page(Secrecy.SECRET))
    return pages
