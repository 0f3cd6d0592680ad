"""Goes over a finished game for one seat's turning points, judged on what it could know at the time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from letterfield.core.i18n import _, ngettext
from letterfield.wordspot.computer.advice import MUCH_BETTER, advise, by_ease, good_turns
from letterfield.wordspot.computer.ease import CASUAL
from letterfield.wordspot.computer.position import Option, Position
from letterfield.wordspot.computer.search import estimates, quick_score
from letterfield.wordspot.computer.turn import turn_chance
from letterfield.wordspot.game import Game
from letterfield.wordspot.moves import Mark, Move, Pass, Place
from letterfield.wordspot.view import View

_MOST_TURNS = 24
_MOST_REMARKS = 4
_MOST_MISSED = 3
_EFFORT = 120_000
_EFFORT_A_TURN = 10_000
# A loss is counted in tokens, and a sure win thrown away counts as this many more.
_WIN = 8
_WORTH_A_REMARK = 1.5


@dataclass(frozen=True)
class Remark:
    # Into `game.moves`: the first move of the turn.
    index: int
    better: tuple[Move, ...]
    text: str
    missed: tuple[str, ...]


class _Turn(NamedTuple):
    view: View
    place: Place | None
    mark: Mark | None


def review(game: Game, seat: int, seed: int, banned: frozenset[str] = frozenset()) -> tuple[Remark, ...]:
    """The turns that cost most, in the order of play."""
    turns = list(_turns(game, seat))[-_MOST_TURNS:]
    effort = min(_EFFORT_A_TURN, _EFFORT // max(1, len(turns)))
    judged = [found for turn in turns if (found := _judge(turn, seed, banned, effort))]
    # A long word may lie unseen for a whole game. It is named once, where it mattered most.
    worst: dict[Move, Remark] = {}
    for _loss, remark in sorted(judged, key=lambda found: -found[0]):
        worst.setdefault(remark.better[-1], remark)
    return tuple(sorted(list(worst.values())[:_MOST_REMARKS], key=lambda remark: remark.index))


def _turns(game: Game, seat: int) -> Iterator[_Turn]:
    start = replay = Game.start(game.rules, game.tiles, game.first, solo=game.solo)
    place = None
    for move in game.moves:
        replay = replay.play(move)
        if isinstance(move, Place):
            place = move
        elif isinstance(move, Mark | Pass):
            if start.turn == seat and not (replay.outcome and replay.outcome.winner == seat):
                yield _Turn(start.view(seat), place, move if isinstance(move, Mark) else None)
            start, place = replay, None


def _judge(turn: _Turn, seed: int, banned: frozenset[str], effort: int) -> tuple[float, Remark] | None:
    position, index = Position(turn.view, banned), len(turn.view.log)
    chance = turn_chance(seed, position.seat, index)
    played, better = position.option(turn.place, turn.mark), advise(position, chance, effort * 2 // 3)
    # A much better word is worth naming, however the imagined games go.
    overlooked = [option for option in good_turns(position) if _gain(played, option) >= MUCH_BETTER]
    if overlooked and better not in overlooked and not _wins(position, better):
        better = overlooked[0]
    if better == played or not (better.mark or position.pass_ends_game):
        return None
    # Fresh guesses: the ones that picked the better turn would flatter it.
    was, could_be = estimates(position, [played, better], chance, effort // 3)
    loss = could_be.margin - was.margin + _WIN * (could_be.wins - was.wins)
    if _wins(position, better) or overlooked:
        loss = max(loss, _WORTH_A_REMARK, _gain(played, better) / 10)
    if loss < _WORTH_A_REMARK:
        return None
    return loss, Remark(index, better.moves, _text(position, played, better), _missed(position, played, better))


def _gain(played: Option, other: Option) -> int:
    """How much more the other turn does at once, in tenths of a token."""
    return quick_score(other) - quick_score(played)


def _wins(position: Position, option: Option) -> bool:
    return option.cost == position.tokens or (option == Option() and position.pass_wins)


def _missed(position: Position, played: Option, better: Option) -> tuple[str, ...]:
    good = [option for option in by_ease(position, CASUAL) if (option.cost, option.earns) > (played.cost, played.earns)]
    good.sort(key=lambda option: -option.cost)
    words = dict.fromkeys(option.mark.word for option in (better, *good) if option.mark)
    return tuple(word for word in words if not played.mark or word != played.mark.word)[:_MOST_MISSED]


def _text(position: Position, played: Option, better: Option) -> str:
    if not better.mark:
        if _wins(position, better):
            return _("A pass would have ended the game, and you had fewer tokens: a win.")
        return _("Placing a tile before the pass would have kept the game going.")
    if _wins(position, better):
        text = _("{word} would have won the game at once.")
    elif not played.mark:
        text = ngettext(
            "This turn was a pass, but {word} would have used {count} token.",
            "This turn was a pass, but {word} would have used {count} tokens.",
            better.cost,
        )
    elif better.cost > played.cost and better.earns and not played.earns:
        text = _("{word} would have used more tokens than {played} ({count}, not {spent}) and earned a tile.")
    elif better.cost > played.cost:
        text = _("{word} would have used more tokens than {played} ({count}, not {spent}).")
    elif better.earns and not played.earns:
        text = _("{word} would have earned a tile, and {played} did not.")
    elif played.place and not better.place:
        text = _("{word} needed no tile, so you could have kept yours for later.")
    else:
        text = _("{word} would probably have left a better board for you than {played} did.")
    if better.place:
        text += " " + _("It needed your {tile} tile.")
    return text.format(
        word=position.lexicon.capitals(better.mark.word),
        count=better.cost,
        tile=better.place and better.place.tile,
        played=played.mark and position.lexicon.capitals(played.mark.word),
        spent=played.cost,
    )
