"""Plays an imagined game to its end, fast. It knows the words that up to two new tiles make, but not three."""

from letterfield.core.chance import Chance
from letterfield.wordspot.computer.guess import LARGEST_HAND, Guess, Guesser
from letterfield.wordspot.computer.index import playable_words
from letterfield.wordspot.computer.playout_policy import NO_WORD, Word, careful, greedy, offered
from letterfield.wordspot.computer.position import Option, Position, spots_of
from letterfield.wordspot.computer.survey import Offers, Run, Survey
from letterfield.wordspot.rules import IDLE_PASSES_TO_END, PASS_TOKENS

# Work is counted in imagined turns. These make up for what takes longer than a usual turn.
_FOLLOW_UP_WORK = 30
_WORDS_PER_TURN_OF_WORK = 40
# Solo, a turn saved counts as this many tokens.
_TOKENS_A_TURN = 4


class Playouts:
    """Imagined games that start with each of the options. Their seat 0 is the seat to move."""

    def __init__(self, position: Position, options: list[Option]) -> None:
        self._view = position.view
        self._tokens = (position.tokens, position.other_tokens)
        self._guesser = Guesser(position)
        hand = position.hand[:LARGEST_HAND]
        named = [option.place.tile for option in options if option.place]
        tiles = (*self._guesser.tiles, *hand, *named)
        self._survey = Survey(position.view.board, playable_words(position.lexicon), tiles)
        self._hand = [self._survey.tiles.index(tile) for tile in hand]
        self._openings = [self._opening(option) for option in options]
        self._board = [run[:4] for run in self._survey.runs]
        self.work = 0

    def guess(self, chance: Chance) -> Guess:
        return self._guesser.guess(chance)

    def margin(self, option: int, guess: Guess) -> int:
        """The score after that option (W8, W9): positive if the seat to move wins, negative if it loses.

        Solo, it is higher the sooner the last token is spent (W11).
        """
        survey, solo = self._survey, self._view.solo
        tokens, hands = list(self._tokens), (self._hand[:], guess.other_hand[:])
        # Each draws from an end of their own, so that the options being compared meet the same luck.
        draws, pile = (iter(guess.pile), reversed(guess.pile)), len(guess.pile)
        free, taken, board, offers = survey.free(len(guess.tie_breaks)), 0, self._board[:], [survey.offers]
        idle, placed, seat = self._view.idle_passes, self._view.placed, 0
        cost, bits, earns, number = self._openings[option]
        turns_left = len(guess.tie_breaks)
        for tie_break in guess.tie_breaks:
            turns_left -= 1
            if number:
                placement = survey.placements[number]
                if placement.tile in hands[seat]:
                    hands[seat].remove(placement.tile)
                taken |= placement.slot_bits
                board += [run[:4] for each in offers for run in each.get(placement.tile, ()) if run[3] == number]
            if cost:
                free &= ~bits
                tokens[seat] -= cost
                idle = 0
            else:
                tokens[seat] += PASS_TOKENS
                idle = 0 if pile or number or placed else idle + 1
            if not tokens[seat] or idle == IDLE_PASSES_TO_END:
                break
            if pile and (earns or not cost):
                pile -= 1
                hands[seat].append(next(draws[seat]))
            if number:
                offers.append(self._follow_ups(number))

            seat, placed = 0 if solo else 1 - seat, False
            board = [(cost, word[1], word[2], 0) for word in board if (cost := (word[1] & free).bit_count())]
            board.sort(reverse=True)
            if idle == IDLE_PASSES_TO_END - 1 and tokens[seat] + PASS_TOKENS < tokens[1 - seat]:
                cost, bits, earns, number = NO_WORD
                continue
            lists = [each[tile] for tile in hands[seat][:LARGEST_HAND] for each in offers if tile in each]
            words = _best_words(board, lists, free, taken, tokens[seat], ties=not seat)
            self.work += 1 + (len(board) + len(words) + len(lists)) // _WORDS_PER_TURN_OF_WORK
            if not words:
                cost, bits, earns, number = NO_WORD
            elif seat or words[0][0] == tokens[seat]:
                cost, bits, earns, number = greedy(words, guess.other_plays_for_tiles, tie_break)
            else:
                cost, bits, earns, number = careful(words, board, survey.placements, free, tokens, tie_break)
        self.work += 1
        return _TOKENS_A_TURN * turns_left if solo and not tokens[0] else tokens[1] - tokens[0]

    def _follow_ups(self, number: int) -> Offers:
        placement = self._survey.placements[number]
        if placement.follow_ups is not None:
            return placement.follow_ups
        self.work += _FOLLOW_UP_WORK
        return self._survey.follow(placement)

    def _opening(self, option: Option) -> Word:
        number = self._survey.placement(option.place.tile, option.place.slot).number if option.place else 0
        bits = self._survey.bits(spots_of(option.mark)) if option.mark else 0
        return option.cost, bits, option.earns, number


def _best_words(
    board: list[Word], lists: list[list[Run]], free: int, taken: int, tokens: int, ties: bool
) -> list[Word]:
    """The dearest words on the board, and those of a placement that beat them or, with `ties`, equal them."""
    words, most = [], 0
    for word in board:
        if word[0] < most:
            break
        if word[0] <= tokens:
            words.append(word)
            most = word[0]
    if lists and most < tokens and (more := offered(lists, free, taken, max(1, most + (not ties)), tokens)):
        words += more
        words.sort(reverse=True)
    return words
