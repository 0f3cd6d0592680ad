"""Plays an imagined game to its end, fast. It knows the words that up to two new tiles make, but not three."""

from letterfield.core.chance import Chance
from letterfield.wordspot.computer.field import NO_WORD, Field, Lines, Word
from letterfield.wordspot.computer.guess import HORIZON, LARGEST_HAND, Guess, Guesser
from letterfield.wordspot.computer.index import playable_words
from letterfield.wordspot.computer.playout_policy import careful, greedy
from letterfield.wordspot.computer.position import Option, Position, spots_of
from letterfield.wordspot.computer.survey import Survey
from letterfield.wordspot.rules import IDLE_PASSES_TO_END, PASS_TOKENS

# Work is counted in imagined turns. These make up for what takes longer than a usual turn.
_CAREFUL_WORK = 5
_FOLLOW_UP_WORK = 90
_LINES_PER_TURN_OF_WORK = 4000
# Solo, a turn saved counts as this many tokens.
_TOKENS_A_TURN = 4


class Playouts:
    """Imagined games from the position. Their seat 0 is the seat to move."""

    def __init__(self, position: Position, options: list[Option]) -> None:
        """A game may start with any turn that places no tile, or one that these options place."""
        self._view = position.view
        self._tokens = [position.tokens, position.other_tokens]
        self._guesser = Guesser(position)
        hand = position.hand[:LARGEST_HAND]
        tiles = (*self._guesser.tiles, *hand, *(option.place.tile for option in options if option.place))
        self._survey = Survey(position.view.board, playable_words(position.lexicon), tiles)
        self._hand = [self._survey.tiles.index(tile) for tile in hand]
        self._lines = Lines(self._survey)
        self._choices: dict[object, Word] = {}
        self.work = 0

    def guess(self, chance: Chance) -> Guess:
        return self._guesser.guess(chance)

    def word(self, option: Option) -> Word:
        placement = self._survey.placement(option.place.tile, option.place.slot) if option.place else None
        letters = self._survey.bits(spots_of(option.mark)) if option.mark else 0
        return option.cost, letters, option.earns, placement

    def margin(self, word: Word, guess: Guess, turns: int = HORIZON) -> int:
        """The score after that word, and so many turns in all (W8, W9): positive if the seat to move is ahead.

        Solo, it is higher the sooner the last token is spent (W11).
        """
        while (margin := self._play(word, guess, turns)) is None:
            self.work += _FOLLOW_UP_WORK
        return margin

    def _play(self, word: Word, guess: Guess, turns: int) -> int | None:
        """None if it came to a placement for the first time, and has to start again with the new lines."""
        field, solo = Field(self._lines), self._view.solo
        tokens, hands = self._tokens[:], (self._hand[:], guess.other_hand[:])
        # Each draws from an end of their own, so that the options being compared meet the same luck.
        draws, pile = (iter(guess.pile), reversed(guess.pile)), len(guess.pile)
        idle, placed, seat = self._view.idle_passes, self._view.placed, 0
        cost, letters, earns, placement = word
        turns_left = turns
        for tie_break in guess.tie_breaks:
            turns_left -= 1
            if cost:
                tokens[seat] -= cost
                idle = 0
            else:
                tokens[seat] += PASS_TOKENS
                idle = 0 if pile or placement or placed else idle + 1
            if not tokens[seat] or idle == IDLE_PASSES_TO_END or not turns_left:
                break
            if placement:
                if placement not in self._lines.follow_ups:
                    self._lines.follow(placement)
                    return None
                field.place(placement)
                if placement[0] in hands[seat]:
                    hands[seat].remove(placement[0])
            field.cover(letters)
            if pile and (earns or not cost):
                pile -= 1
                hands[seat].append(next(draws[seat]))

            seat, placed = 0 if solo else 1 - seat, False
            hand = hands[seat][:LARGEST_HAND]
            if idle == IDLE_PASSES_TO_END - 1 and tokens[seat] + PASS_TOKENS < tokens[1 - seat]:
                cost, letters, earns, placement = NO_WORD
            elif seat:
                cost, letters, earns, placement = greedy(field, hand, tokens[1], guess.other_plays_for_tiles, tie_break)
            else:
                cost, letters, earns, placement = self._careful(field, hand, tokens, bool(hands[1]))
        self.work += (turns - turns_left) * (1 + len(self._lines.runs) // _LINES_PER_TURN_OF_WORK)
        return _TOKENS_A_TURN * turns_left if solo and not tokens[0] else tokens[1] - tokens[0]

    def _careful(self, field: Field, hand: list[int], tokens: list[int], other_holds: bool) -> Word:
        state = (field.covered, field.placements, other_holds, *tokens, *hand)
        if not (word := self._choices.get(state)):
            self.work += _CAREFUL_WORK
            word = self._choices[state] = careful(field, hand, tokens, other_holds)
        return word
