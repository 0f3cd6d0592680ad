"""What the computer is asked to do, in either game. Arguments and results all pickle."""

from letterfield.core.strength import Strength
from letterfield.letraplay import moves as letraplay_moves
from letterfield.letraplay.computer import coach as letraplay_coach
from letterfield.letraplay.computer import player as letraplay_player
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.view import View as LetraplayView
from letterfield.storage.document import Document
from letterfield.storage.game_file import from_document
from letterfield.wordspot import moves as wordspot_moves
from letterfield.wordspot.computer import coach as wordspot_coach
from letterfield.wordspot.computer import player as wordspot_player
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.view import View as WordSpotView

AnyView = LetraplayView | WordSpotView
Moves = tuple[letraplay_moves.Move | wordspot_moves.Move, ...]


def next_moves(view: AnyView, strength: Strength | int, seed: int, banned: frozenset[str] = frozenset()) -> Moves:
    """One Letraplay move, or the rest of a WordSpot turn."""
    if isinstance(view, LetraplayView):
        return (letraplay_player.choose(view, strength, seed),)
    return wordspot_player.choose(view, strength, seed, banned)


def hint(view: AnyView, seed: int, banned: frozenset[str]) -> letraplay_coach.Hint | wordspot_coach.Hint:
    if isinstance(view, LetraplayView):
        return letraplay_coach.hint(view, seed, banned)
    return wordspot_coach.hint(view, seed, banned)


def review(
    document: Document, seats: list[int], banned: frozenset[str]
) -> list[letraplay_coach.Remark | wordspot_coach.Remark]:
    """Remarks on a finished game. It comes as its file, because its linked history is too deep to pickle."""
    record = from_document(document)
    game = record.game
    remarks: list[letraplay_coach.Remark | wordspot_coach.Remark] = []
    for seat in seats:
        if isinstance(game, Letraplay):
            remarks += letraplay_coach.review(game, seat, record.seed, banned)
        elif isinstance(game, WordSpot):
            remarks += wordspot_coach.review(game, seat, record.seed, banned)
    return sorted(remarks, key=lambda remark: remark.index)
