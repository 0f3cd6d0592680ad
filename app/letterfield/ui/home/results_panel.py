"""Results: wins by strength, recent games, and the words met."""

from collections import Counter
from itertools import chain

from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import _, ngettext
from letterfield.core.strength import Strength
from letterfield.core.text import printable
from letterfield.drawing.fonts import Face
from letterfield.drawing.text import CENTRE
from letterfield.drawing.theme import Role
from letterfield.lexicon import Lexicon
from letterfield.lexicon.personal import Vocabulary
from letterfield.storage.results import DRAWN, WON, Result
from letterfield.storage.settings import ALONE, PERSON
from letterfield.ui.game.phrases import aids_in_words, score_in_words
from letterfield.ui.game.setup_page import STRENGTHS
from letterfield.ui.kit.boxes import Box, Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.kit.lists import ItemList, LazyItems, ListItem
from letterfield.ui.kit.look import Look
from letterfield.ui.shell.stage import Stage

_FEW_WORDS = 2000


class ResultsPanel(Card):
    def __init__(self, stage: Stage, results: list[Result], vocabulary: Vocabulary) -> None:
        look = stage.look
        words = _words_met(results, vocabulary.lexicon)
        self.games = ItemList(look, _("Games"), head_width=92, height=26)
        self.games.show_items(LazyItems(results, _item))
        self.words = ItemList(look, _("Words met"), head_width=104, height=26)
        self.words.show_items(LazyItems(words, lambda word: ListItem(None, word, vocabulary.meaning(word) or "")))
        games = ngettext("{count} game", "{count} games", len(results)).format(count=len(results))
        count = ngettext("{count} word met", "{count} words met", len(words)).format(count=len(words))
        lists = [
            (column(look, heading(look, title, size=17), (entries, 1), gap=4), 1)
            for title, entries in ((games, self.games), (count, self.words))
        ]
        close = Button(look, _("Close"), stage.close_panel, fill=Role.FIRST_PLAYER)
        content = column(
            look,
            heading(look, _("Results"), size=26),
            _wins(look, results),
            Pane(look, row(look, *lists, gap=28, pad=(0, 6)), height=270),
            row(look, (caption(look, "" if results else _("Finish a game, and it will be here.")), 1), close),
            pad=(28, 22),
        )
        super().__init__(look, content, width=1120)
        self.setFocusProxy(close)


def _words_met(results: list[Result], lexicon: Lexicon) -> list[str]:
    met = dict.fromkeys(chain.from_iterable(result.words for result in results))
    # Fetching every inoffensive word at once is quicker than asking about thousands.
    doubtful = set(met).difference(lexicon.wordspot_words() if len(met) > _FEW_WORDS else ())
    return [word for word in met if word not in doubtful or not lexicon.verdict(word).offensive]


def _wins(look: Look, results: list[Result]) -> Box:
    played = Counter((result.game, result.opponent) for result in results)
    won = Counter((result.game, result.opponent) for result in results if result.outcome == WON)
    heads = [(caption(look, STRENGTHS[strength][0], align=CENTRE), 1) for strength in Strength]
    rows = [row(look, (caption(look, _("Wins against")), 1), *heads)]
    for seat, (game, name) in enumerate(GAME_TITLES.items()):
        keys = [(game, strength.value) for strength in Strength]
        tallies = [
            _("{won} of {played}").format(won=won[key], played=played[key]) if played[key] else "–" for key in keys
        ]
        cells = [(Label(look, tally, size=19, face=Face.BOLD, align=CENTRE), 1) for tally in tallies]
        rows.append(row(look, (heading(look, name, size=19, seat=seat), 1), *cells))
    return column(look, *rows, gap=8)


def _item(result: Result) -> ListItem:
    game = GAME_TITLES.get(result.game, printable(result.game))
    if result.opponent == ALONE:
        kind = _("Daily puzzle") if result.daily else _("Solo")
        return ListItem(None, printable(result.date), f"{kind}: {score_in_words(result)}")
    if result.outcome == DRAWN:
        how = _("a draw")
    elif result.opponent == PERSON:
        winner = result.names[:1] if result.outcome == WON else result.names[-1:]
        how = _("{name} won").format(name=printable("".join(winner)))
    else:
        strength = STRENGTHS.get(result.opponent, (printable(result.opponent),))[0]
        how = (_("won against {strength}") if result.outcome == WON else _("lost to {strength}")).format(
            strength=strength
        )
    text = ", ".join(filter(None, (how, aids_in_words(result.hints, result.take_backs))))
    return ListItem(None, printable(result.date), f"{game}: {text}")
