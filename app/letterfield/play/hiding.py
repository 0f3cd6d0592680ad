"""Letraplay's hiding phase in a session: whose turn it is to hide, handing in, and the dice."""

from dataclasses import replace
from functools import lru_cache, partial

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.hiding import hide
from letterfield.letraplay.dice import Throws, starter, throw_dice
from letterfield.letraplay.faults import Fault
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.hiding import Hiding, draft_of, filled, is_complete, objections
from letterfield.letraplay.listed import hide_listed
from letterfield.letraplay.rules import TRAPS_FOR_WORDS
from letterfield.lexicon.personal import Vocabulary
from letterfield.play.session import Session
from letterfield.play.table import Job

_MOST_WORDS = max(TRAPS_FOR_WORDS)
_SOLO_HIDER = Strength.MEDIUM
_DICTIONARY_FAULTS = ("unknown-word", "refused-word")


class HidingTurn:
    """One seat's turn to hide. After the last one is handed in, `throws` holds the dice that chose the starter."""

    def __init__(self, session: Session, chance: Chance) -> None:
        self._session, self._chance = session, chance
        self.rules, self.seat = self._hiding.rules, session.seats[self._hiding.seat]
        self.throws: Throws = ()

    @property
    def _hiding(self) -> Hiding:
        game = self._session.record.game
        assert isinstance(game, Hiding)
        return game

    @property
    def vocabulary(self) -> Vocabulary:
        return self._session.vocabulary

    def _hand_on(self) -> None:
        hiding, session = self._hiding, self._session
        if game := session.scripted_start(hiding):
            session.set_game(game)
        elif not hiding.last_to_hide:
            session.set_game(hiding.handed_on())
        else:
            self.throws = throw_dice(self._chance) if len(hiding.sheets) > 1 and not hiding.rules.apart else ()
            session.set_game(
                Game.start(hiding.rules, hiding.sheets, starter(self.throws) if self.throws else hiding.first)
            )


class ComputerHiding(HidingTurn):
    """The computer's turn to hide: for its own seat, or for a person who plays solo."""

    def job(self) -> Job | None:
        """The making of the sheet, unless it is there already."""
        if is_complete(self._hiding.sheets[self.seat.number], self.rules):
            return None
        if word_list := self._session.record.word_list:
            return partial(hide_listed, word_list, self.rules, self._chance.seed())
        step = self.seat.step if len(self._session.seats) > 1 else None
        return partial(hide, self.rules, step or _SOLO_HIDER, self._chance.seed(), (), self.vocabulary.banned)

    def hand_in(self, sheet: HiddenSheet | None = None) -> None:
        if sheet:
            sheets = tuple(sheet if seat == self.seat.number else old for seat, old in enumerate(self._hiding.sheets))
            self._session.set_game(replace(self._hiding, sheets=sheets))
        self._hand_on()


class HidingTable(HidingTurn):
    """A person's turn to hide. It holds their own pieces, and shows nothing of the other sheet."""

    def __init__(self, session: Session, chance: Chance) -> None:
        super().__init__(session, chance)
        self.pieces = self._hiding.pieces
        self._declared = self._hiding.sheets[self.seat.number].house_words
        # The Strict referee names a refused word only once it has been handed in.
        self._handed_in: frozenset[str] = frozenset()
        self._judge = lru_cache(1)(self._judged)

    @property
    def draft(self) -> HiddenSheet:
        return self._judge(self.pieces, self._declared, self.vocabulary)[0]

    @property
    def complete(self) -> bool:
        return (
            len(self.draft.words) == self.rules.words and self.traps_wanted <= len(self.draft.traps) <= self.rules.traps
        )

    @property
    def traps_wanted(self) -> int:
        """How many traps the hider must place. In Quick nobody ever meets the trap, so it is placed for them."""
        return 0 if self.rules.words < _MOST_WORDS and self.rules.revealed[1 - self.seat.number] else self.rules.traps

    def faults(self, typing: Piece | None = None) -> list[Fault]:
        """The faults to tell the hider. A word that is being typed is not yet blamed for being short or unknown."""
        return [
            fault
            for fault in self._judge(self.pieces, self._declared, self.vocabulary)[1]
            if not self._is_kept_quiet(fault)
            and not (fault.piece == typing and fault.refusal.rule != "L4" and fault.refusal.code != "word-count")
        ]

    def set_pieces(self, pieces: tuple[Piece, ...]) -> None:
        if pieces != self.pieces:
            self.pieces = pieces
            self._keep()

    def declare_house_word(self, word: str) -> None:
        if not self.rules.friendly:
            raise Refusal("L14", "no-help")
        self._declared |= {word}
        self._keep()

    def filled(self) -> tuple[Piece, ...]:
        """These pieces, and whatever is missing. Raises a Refusal if there is no room."""
        return tuple(dict.fromkeys(self.pieces + filled(self.draft, self.rules, self.vocabulary, self._chance).pieces))

    def hand_in(self) -> bool:
        """Ends the turn if the sheet is whole and sound, and returns whether it was. Raises as `filled` does."""
        if not self.complete:
            return False
        self._handed_in |= {word.text for word in self.draft.words}
        if self.faults():
            return False
        self.pieces = self.filled()
        self._keep()
        self._hand_on()
        return True

    def _judged(
        self, pieces: tuple[Piece, ...], declared: frozenset[str], vocabulary: Vocabulary
    ) -> tuple[HiddenSheet, list[Fault]]:
        draft = draft_of(pieces, declared, vocabulary)
        return draft, objections(draft, self.rules, vocabulary, judge_words=True)

    def _is_kept_quiet(self, fault: Fault) -> bool:
        unseen = fault.piece is not None and fault.piece.text not in self._handed_in
        return not self.rules.friendly and fault.refusal.code in _DICTIONARY_FAULTS and unseen

    def _keep(self) -> None:
        self._session.set_game(self._hiding.with_draft(self.draft, self.vocabulary.lexicon))


def hiding_turn(session: Session, chance: Chance) -> HidingTurn | None:
    """The turn to hide that is due, or None once the asking has begun. That of a person away can do nothing."""
    game = session.record.game
    if not isinstance(game, Hiding):
        return None
    if game.seat == session.record.away_seat:
        return HidingTurn(session, chance)
    by_computer = len(session.seats) == 1 or session.seats[game.seat].step
    return ComputerHiding(session, chance) if by_computer else HidingTable(session, chance)
