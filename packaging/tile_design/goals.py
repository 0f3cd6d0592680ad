"""What makes a good set. Every figure is in the same unit of cost; they were tuned by trial."""

from collections import Counter
from functools import cache

from letterfield.wordspot.board import CORNERS
from letterfield.wordspot.screening import tile_readings
from tile_design.pieces import TILE_COUNT
from tile_design.words import Words, roots

# The forecast counts a word each time that it occurs; distinct words come out about three fewer.
WORDS_ON_A_BOARD = 44.5
OFF_TARGET = 1.0
# For each two tiles with the same pair of letters in the same corners: they make a board repeat its words.
REPEATED_PAIR = 0.25
# Against a letter's crowding into one corner, which shows as a pattern on the board.
REPEATED_CORNER = 0.035
# The most that it costs to leave one layout of a word possible.
_BANNED_FINE = 1000.0
_FLAGGED_FINE = 100.0
_SENSITIVE_FINE = 0.6
# For each word on the average board.
_WORTH_BY_LENGTH = {3: 0.0, 4: 1.5, 5: 7.0, 6: 14.0}
_UNFAMILIAR = 2.2
_SENSITIVE = 25.0
REPEATED_WORD = 6.0
# For the look of the set.
_LETTER_MISSING = 6.0
_LETTER_OFF_SHARE = 1.0
_TILE_BY_VOWELS = (0.6, 0.0, 0.0, 0.6, 4.0)
_LETTER_TWICE_ON_TILE = 0.6
_RUDE_TILE = 50.0


class Goals:
    def __init__(self, words: Words) -> None:
        self.alphabet = sorted(words.language.alphabet)
        self._vowels = words.language.vowels
        short = sorted(word for word in words.playable if len(word) in _WORTH_BY_LENGTH)
        familiar = {word for word in short if words.is_welcome(word)}
        shunned = words.flagged | words.banned
        likely = {word for word in words.sensitive if len(word) in _WORTH_BY_LENGTH}
        self.highest_fines = dict.fromkeys(roots(shunned | likely), _SENSITIVE_FINE)
        self.highest_fines |= dict.fromkeys(roots(shunned), _FLAGGED_FINE)
        self.highest_fines |= dict.fromkeys(roots(words.banned), _BANNED_FINE)
        # Long unfamiliar words are too rare on a board to matter.
        self.word_costs = {word: _UNFAMILIAR for word in short if len(word) < 5}
        self.word_costs |= {word: -_WORTH_BY_LENGTH[len(word)] for word in familiar}
        # A palindrome always comes with its repeat.
        self.word_costs |= {
            word: cost + REPEATED_WORD / 2 for word, cost in self.word_costs.items() if word == word[::-1]
        }
        self.word_costs |= dict.fromkeys(words.sensitive.intersection(short), _SENSITIVE)
        self.letter_costs = _letter_costs(self.alphabet, Counter("".join(familiar)))
        self._rude = shunned | words.sensitive
        self.tile_cost = cache(self._tile_cost)

    def _tile_cost(self, tile: str) -> float:
        rude = not self._rude.isdisjoint(tile_readings(tile))
        vowels = sum(letter in self._vowels for letter in tile)
        return _RUDE_TILE * rude + _TILE_BY_VOWELS[vowels] + _LETTER_TWICE_ON_TILE * (len(tile) - len(set(tile)))


def _letter_costs(alphabet: list[str], in_use: Counter[str]) -> dict[str, list[float]]:
    """For each letter, the cost of each number of copies in the set."""
    size = TILE_COUNT * len(CORNERS)
    costs = {}
    for letter in alphabet:
        share = size * in_use[letter] / in_use.total()
        costs[letter] = [_LETTER_OFF_SHARE * (count - share) ** 2 / (share + 1) for count in range(size + 1)]
        costs[letter][0] += _LETTER_MISSING
    return costs
