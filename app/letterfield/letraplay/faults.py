"""Refereeing a MY GAME sheet (L1-L5, L14)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from letterfield.core.errors import Refusal
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.rules import SHORTEST_WORD, Rules
from letterfield.letraplay.squares import DOWN, RIGHT, border
from letterfield.lexicon import Lexicon, Reason, explain


@dataclass(frozen=True)
class Fault:
    refusal: Refusal
    piece: Piece | None = None


def faults(sheet: HiddenSheet, rules: Rules, lexicon: Lexicon | None, *, finished: bool = True) -> Iterator[Fault]:
    """Every fault, in the order of the rules. Without a lexicon the words themselves are taken on trust."""
    yield from _off_grid(sheet)
    yield from _counts(sheet, rules, finished)
    yield from _lengths(sheet, rules)
    yield from layout_faults(sheet, rules)
    if lexicon:
        yield from _words(sheet, rules, lexicon)


def require_legal(sheet: HiddenSheet, rules: Rules, lexicon: Lexicon | None, *, finished: bool = True) -> None:
    for fault in faults(sheet, rules, lexicon, finished=finished):
        raise fault.refusal


def require_players(rules: Rules, seats: int) -> None:
    if rules.apart and (seats == 1 or not rules.friendly):
        raise Refusal("L16", "not-apart")


def unknown_words(sheet: HiddenSheet, lexicon: Lexicon) -> frozenset[str]:
    """The words that would eliminate their hider under the Strict referee (L12)."""
    return frozenset(
        word.text
        for word in sheet.words
        if not sheet.is_house_word(word) and lexicon.verdict(word.text).reason is Reason.UNKNOWN
    )


def layout_faults(sheet: HiddenSheet, rules: Rules) -> Iterator[Fault]:
    """Shape (L3) and spacing (L4) alone."""
    for word in sheet.words:
        wrong = [(at, to) for at, to in pairwise(word.squares) if to not in (at.moved(RIGHT), at.moved(DOWN))]
        if wrong:
            yield Fault(Refusal("L3", "wrong-step", word=word.text, square=wrong[0][0], to=wrong[0][1]), word)
        elif not rules.allows_shape(word.squares):
            yield Fault(Refusal("L3", "zigzag", word=word.text), word)
    for index, piece in enumerate(sheet.pieces):
        for other in sheet.pieces[:index]:
            shared = set(other.squares).intersection(piece.squares)
            close = shared or border(other.squares).intersection(piece.squares)
            if close:
                code = "overlap" if shared else "touch"
                yield Fault(Refusal("L4", code, other=other.text, word=piece.text, square=min(close)), piece)


def _off_grid(sheet: HiddenSheet) -> Iterator[Fault]:
    for piece in sheet.pieces:
        if outside := [square for square in piece.squares if not square.on_grid]:
            yield Fault(Refusal("L1", "off-grid", square=outside[0]), piece)


def _counts(sheet: HiddenSheet, rules: Rules, finished: bool) -> Iterator[Fault]:
    for code, pieces, wanted in (("word-count", sheet.words, rules.words), ("trap-count", sheet.traps, rules.traps)):
        if len(pieces) > wanted or (finished and len(pieces) < wanted):
            extra = pieces[-1] if len(pieces) > wanted else None
            yield Fault(Refusal("L2", code, wanted=wanted, count=len(pieces)), extra)


def _lengths(sheet: HiddenSheet, rules: Rules) -> Iterator[Fault]:
    for piece in sheet.pieces:
        if not rules.language.spells(piece.letters):
            yield Fault(Refusal("L2", "not-letters", word=piece.text), piece)
        # A hyphen that was given a square is left to L5, which has the better reason.
        elif len(piece.squares) != len(piece.letters) and not _hyphen_has_square(piece, sheet):
            details = {"word": piece.text, "letters": len(piece.letters), "squares": len(piece.squares)}
            yield Fault(Refusal("L2", "letters-and-squares", **details), piece)
    for trap in sheet.traps:
        if len(trap.text) > 1:
            yield Fault(Refusal("L2", "long-trap", word=trap.text), trap)
    first_short = None
    for word in sheet.words:
        if len(word.letters) < SHORTEST_WORD:
            yield Fault(Refusal("L2", "very-short-word" if rules.short_words else "short-word", word=word.text), word)
        elif len(word.letters) == SHORTEST_WORD and not rules.short_words:
            if first_short:
                yield Fault(Refusal("L2", "second-short-word", word=word.text, other=first_short.text), word)
            first_short = first_short or word
    for word in sheet.words:
        if word.text != word.letters and not sheet.is_house_word(word):
            yield Fault(Refusal("L5", "hyphen", word=word.text), word)


def _hyphen_has_square(piece: Piece, sheet: HiddenSheet) -> bool:
    return len(piece.squares) == len(piece.text) and not sheet.is_house_word(piece)


def _words(sheet: HiddenSheet, rules: Rules, lexicon: Lexicon) -> Iterator[Fault]:
    for word in sheet.words:
        if sheet.is_house_word(word) or len(word.text) < SHORTEST_WORD or not rules.language.spells(word.text):
            continue
        verdict = lexicon.verdict(word.text)
        if verdict.reason is Reason.UNKNOWN:
            if rules.friendly:
                yield Fault(Refusal("L5", "unknown-word", why=explain(verdict)), word)
        elif not verdict.letraplay:
            yield Fault(Refusal("L5", "refused-word", why=explain(verdict)), word)
