"""Lines, moves and endings, in words."""

from PySide6.QtGui import QKeySequence

from letterfield.core.i18n import _, ngettext
from letterfield.core.table import Accept, Ending
from letterfield.lexicon.personal import Vocabulary
from letterfield.ui.kit.lists import ListItem
from letterfield.ui.shell.keys import pass_keys
from letterfield.ui.wordspot.turn import Turn
from letterfield.wordspot.board import SHORTEST_WORD, Line
from letterfield.wordspot.match import Match
from letterfield.wordspot.moves import Mark, Pass, Place
from letterfield.wordspot.rules import IDLE_PASSES_TO_END, PASS_TOKENS
from letterfield.wordspot.view import Event, View


def tokens_in_words(count: int) -> str:
    return ngettext("{count} token", "{count} tokens", count).format(count=count)


def line_in_words(line: Line, view: View) -> str:
    """What marking it would cost and earn. Never whether it is a word: that is for the player to know."""
    stock, cost = view.tokens[view.turn or 0], tokens_in_words(line.cost)
    if len(line.spots) < SHORTEST_WORD:
        return _("three letters or more")
    if not line.cost:
        return _("every letter has a token already")
    if line.cost > stock:
        return _("{cost}, but you have {stock}").format(cost=cost, stock=stock)
    if line.cost == stock:
        return _("{cost}: your last!").format(cost=cost)
    return _("{cost}, and earns a tile").format(cost=cost) if line.earns_tile and view.pile_size else cost


def instruction(turn: Turn, keys: bool) -> str:
    """What the player can do now. `keys` is whether they are using the keyboard."""
    if turn.watching:
        return _("The computer is looking for a word…")
    if turn.places:
        return _("Click the one that you mean, or choose with the arrows and press Enter.")
    if turn.typed and not turn.view.rules.friendly:
        return _("Enter marks it. If it cannot be marked, that is a pass. Esc rubs it out.")
    if turn.typed:
        return _("Enter marks it. Esc rubs it out.")
    if turn.line:
        return (
            _("Now go to the word’s last letter, and press Space.") if keys else _("Now go to the word’s last letter.")
        )
    if turn.carrying:
        by_keys = _("Arrows pick a glowing place, and Space puts the tile there.")
        return by_keys if keys else _("Put the tile on a glowing place.")
    if turn.slot:
        return _("Now mark a word, or pass. Until then you can still move the tile.")
    if turn.view.idle_passes == IDLE_PASSES_TO_END - 1:
        return _("One more pass ends the game.")
    if keys:
        with_tile = _("Type a word. F4 takes a tile; {keys} passes.")
        advice = with_tile if turn.may_place else _("Type a word, or press Space on its ends. {keys} passes.")
        return advice.format(keys=pass_keys()[0].toString(QKeySequence.SequenceFormat.NativeText))
    if turn.may_place:
        return _("Drag across a word or type it, or place a tile first.")
    return _("Drag across a word, or type it.")


def title_in_words(turn: Turn, names: list[str]) -> str:
    """Whose turn it is, or the word that they are typing."""
    if turn.places:
        places = ngettext("{word}: {count} place", "{word}: {count} places", len(turn.places))
        return places.format(word=turn.places[0].letters, count=len(turn.places))
    if turn.typed:
        return f"{turn.typed}_"
    if turn.view.solo:
        return _("Turn {number}").format(number=turn.view.turns + 1)
    return _("{name}’s turn").format(name=names[turn.view.turn or 0])


def par_in_words(par: int | None) -> str:
    return "" if par is None else ngettext("Par: {count} turn", "Par: {count} turns", par).format(count=par)


def solo_ending_in_words(view: View, par: int | None) -> tuple[int | None, str, str]:
    """As `ending_in_words`, for a solo game (W11)."""
    assert view.outcome
    if view.outcome.winner is None:
        stuck = view.outcome.ending is Ending.IDLE_PASSES
        return 0, _("Not this time"), _("Four passes in a row end the game.") if stuck else _("You gave up.")
    how = ngettext("You spent every token in {count} turn.", "You spent every token in {count} turns.", view.turns)
    how = how.format(count=view.turns)
    if par is None:
        return 0, _("Finished!"), how
    if view.turns == par:
        title = _("Level with par!")
    else:
        title = _("{count} under par!") if view.turns < par else _("Finished, {count} over par")
    how = _("{how} Par, the expert’s score, is {par}.").format(how=how, par=par)
    return 0, title.format(count=abs(view.turns - par)), how


def standing_in_words(view: View, match: Match | None) -> str:
    if match is None:
        return ""
    standing = _("Game {game} of {games}. Points: {points[0]} to {points[1]}")
    return standing.format(game=len(match.scores) + (not view.outcome), games=match.games, points=match.points)


def pass_in_words(view: View) -> str:
    label = _("Pass: +1 tile, +{count} tokens") if view.pile_size else _("Pass: +{count} tokens")
    return label.format(count=PASS_TOKENS)


def event_in_words(event: Event, names: list[str], vocabulary: Vocabulary | None = None) -> str:
    spelling = vocabulary.spelling if vocabulary else str
    match event.move:
        case Mark(word=word):
            return _("{name} marked {word}.").format(name=names[event.seat], word=spelling(word))
        case Pass() if event.tried:
            return _("{name} tried {word}, which counts as a pass.").format(name=names[event.seat], word=event.tried)
        case Pass():
            return _("{name} passed.").format(name=names[event.seat])
        case Place():
            return _("{name} placed a tile.").format(name=names[event.seat])
        case Accept(word=word):
            return _("{word} became a house word.").format(word=word)
    return _("{name} gave up.").format(name=names[event.seat])


def log_item(event: Event, names: list[str], vocabulary: Vocabulary) -> ListItem:
    head = tail = language = ""
    match event.move:
        case Mark(word=word):
            head, text, tail = vocabulary.spelling(word), vocabulary.meaning(word) or "", f"−{event.spent}"
            language = vocabulary.language(word)
        case Pass():
            text = _("{word} does not count: a pass").format(word=event.tried) if event.tried else _("passed")
            tail = f"+{PASS_TOKENS}"
        case Place():
            text = _("placed a tile")
        case Accept(word=word):
            text = _("{word} is a house word").format(word=word)
        case _:
            text = _("gave up")
    return ListItem(event.seat, head, text, tail, names[event.seat], language=language)


def ending_in_words(view: View, names: list[str], match: Match | None) -> tuple[int | None, str, str]:
    """Whose colour to show, a title, and how it came about."""
    assert view.outcome
    winner, score = view.outcome.winner, view.outcome.score
    how = {
        Ending.LAST_TOKEN: _("The last token is down."),
        Ending.IDLE_PASSES: _("Four passes in a row end the game."),
        Ending.RESIGNED: _("{name} gave up.").format(name=names[1 - (winner or 0)]),
    }[view.outcome.ending]
    if winner is not None:
        points = ngettext("{name} scores {count} point.", "{name} scores {count} points.", score)
        how = f"{how} {points.format(name=names[winner], count=score)}"
    if match and match.over:
        winner = match.leader
        title = _("The match is drawn") if winner is None else _("{name} wins the match!").format(name=names[winner])
    else:
        title = _("A draw") if winner is None else _("{name} wins!").format(name=names[winner])
    return winner, title, how
