"""The phase before the first question, in which the players take turns to fill in their sheets."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from letterfield.core.chance import Chance
from letterfield.letraplay.faults import Fault, faults, unknown_words
from letterfield.letraplay.filling import fill
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import Lexicon
from letterfield.lexicon.personal import Vocabulary


@dataclass(frozen=True)
class Hiding:
    """A game while `seat` is hiding. The sheets break no rule, but may be incomplete."""

    rules: Rules
    sheets: tuple[HiddenSheet, ...] = (HiddenSheet(), HiddenSheet())
    seat: int = 0
    # That seat's pieces which do not count yet: half typed, touching, or refused.
    loose: tuple[Piece, ...] = ()
    first: int = 0

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return self.sheets[self.seat].pieces + self.loose

    @property
    def last_to_hide(self) -> bool:
        return self.seat == len(self.sheets) - 1

    def with_draft(self, draft: HiddenSheet, lexicon: Lexicon) -> "Hiding":
        sheet = draft
        while fault := next(faults(sheet, self.rules, lexicon, finished=False), None):
            words, traps = (tuple(one for one in some if one != fault.piece) for some in (sheet.words, sheet.traps))
            sheet = replace(sheet, words=words, traps=traps)
        if not self.rules.friendly:
            sheet = replace(sheet, unknown=unknown_words(sheet, lexicon))
        sheets = tuple(sheet if seat == self.seat else old for seat, old in enumerate(self.sheets))
        return replace(self, sheets=sheets, loose=tuple(piece for piece in draft.pieces if piece not in sheet.pieces))

    def handed_on(self) -> "Hiding":
        return replace(self, seat=self.seat + 1, loose=())


def is_complete(sheet: HiddenSheet, rules: Rules) -> bool:
    return len(sheet.words) == rules.words and len(sheet.traps) == rules.traps


def draft_of(pieces: Iterable[Piece], declared: frozenset[str], vocabulary: Vocabulary) -> HiddenSheet:
    """The pieces as a sheet. Words from the personal list become house words where the dictionary refuses them."""
    pieces = tuple(pieces)
    words = tuple(piece for piece in pieces if len(piece.squares) > 1)
    traps = tuple(piece for piece in pieces if len(piece.squares) == 1)
    listed = {
        word.text
        for word in words
        if vocabulary.is_personal(word.letters) and not vocabulary.lexicon.verdict(word.text).letraplay
    }
    return HiddenSheet(words, traps, declared.intersection(word.text for word in words) | listed)


def objections(draft: HiddenSheet, rules: Rules, vocabulary: Vocabulary, *, judge_words: bool) -> list[Fault]:
    """What is wrong with the pieces laid so far: words that the household bars first, then broken rules."""
    barred = [Fault(refusal, word) for word in draft.words if (refusal := vocabulary.bar(word.letters, "L5"))]
    return barred + list(faults(draft, rules, vocabulary.lexicon if judge_words else None, finished=False))


def filled(draft: HiddenSheet, rules: Rules, vocabulary: Vocabulary, chance: Chance) -> HiddenSheet:
    return draft_of(fill(draft, rules, vocabulary.words_to_hide(), chance).pieces, draft.house_words, vocabulary)
