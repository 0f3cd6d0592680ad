"""A move, and the reason for it, in a child's words.

Only what follows from the rules is stated as a fact. A chance, however high, rests on guesses about the hider.
"""

from itertools import islice

from letterfield.core.i18n import _
from letterfield.letraplay.computer.belief import Belief, Candidate
from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.options import chance_of
from letterfield.letraplay.computer.paths import zone_of
from letterfield.letraplay.computer.word_filter import is_unsuitable
from letterfield.letraplay.computer.wordbook import Pattern, spelt
from letterfield.letraplay.deduction import ruled_out
from letterfield.letraplay.moves import ANY_LETTER, Ask, Rung, Say
from letterfield.letraplay.squares import border
from letterfield.lexicon import Language, open_lexicon

ALMOST_SURE = 0.97
# An example helps only when the word has a real chance of being the one.
_FAIR_GUESS = 0.12
_WORDS_WEIGHED = 12
_LONGEST_EXAMPLE = 14


def request(move: Ask | Say, language: Language) -> str:
    if isinstance(move, Say):
        if is_unsuitable(move.word, language):
            return _("Say the word that starts in {square}.").format(square=move.square)
        return _("Say {word}.").format(word=move.word)
    question = move.question
    sentence = {
        Rung.LETTER: _("Ask if there is a letter in {square}."),
        Rung.VOWEL: _("Ask if {square} is a vowel."),
        Rung.CONSONANT: _("Ask if {square} is a consonant."),
        Rung.GROUP: _("Ask if {square} is in group {about}."),
        Rung.IS: _("Ask if {square} is the letter {about}."),
    }[question.rung]
    return sentence.format(square=move.square, about=question.about)


def reason(belief: Belief, move: Ask | Say, banned: frozenset[str]) -> str:
    chance = chance_of(belief, move)
    if isinstance(move, Say):
        if _cannot_be_longer(belief.evidence, move):
            return _("You have worked out all its letters.")
        if chance >= ALMOST_SURE:
            return _("That is almost surely the whole word.")
        return _("It may be longer, but one try checks both ends at once.")
    word, likelihood = example(belief, move, banned)
    if likelihood >= ALMOST_SURE:
        return _("The word is almost surely {word}.").format(word=word)
    if likelihood >= _FAIR_GUESS:
        return _("The word could be {word}, and a yes keeps your turn.").format(word=word)
    number = move.square.number
    if move.question != ANY_LETTER:
        # The chance supposes a word, and a lone letter may be a trap.
        chance *= belief.in_word(number)
        if chance >= ALMOST_SURE:
            return _("The answer is almost surely yes.")
        if chance > 0.5:
            return _("The answer is probably yes, and a yes keeps your turn.")
        return _("It looks like the best guess for that square.")
    if belief.continuing[number] >= ALMOST_SURE:
        return _("The word almost surely goes through there.")
    if zone_of(belief.evidence.layout.lettered) >> number & 1 and belief.continuing[number] < _FAIR_GUESS:
        return _("That checks whether the letters go any further.")
    if belief.continuing[number] >= belief.unseen[number]:
        return _("Words run right or down, so one may well go through there.")
    return _("Of all the open squares, it is one of the likeliest to hide a word.")


def _cannot_be_longer(evidence: Evidence, claim: Say) -> bool:
    """Whether the marks, shape (L3) and spacing (L4) leave the run no square to go on to."""
    sheet = evidence.sheet
    beside = border(sheet.run_through(claim.square)) - ruled_out(sheet, evidence.rules)
    return not any(sheet[square].untouched for square in beside)


def example(belief: Belief, move: Ask, banned: frozenset[str]) -> tuple[str, float]:
    """The likeliest word fit to be named that would answer YES, and its chance."""
    rules = belief.evidence.rules
    chances: dict[str, float] = {}
    for candidate in belief.likely:
        share, pattern = _answering_yes(belief, candidate, move)
        if share * candidate.chance > _FAIR_GUESS / 10 and candidate.slot.length <= _LONGEST_EXAMPLE:
            for word in islice(belief.book.words(candidate.slot.length, pattern), _WORDS_WEIGHED):
                chances[word] = chances.get(word, 0.0) + share * belief.word_chance(candidate, spelt(word))
    lexicon = open_lexicon(rules.language, rules.dictionary)
    for word in sorted(chances, key=lambda word: -chances[word]):
        if not is_unsuitable(word, rules.language) and word not in banned and lexicon.definition(word):
            return word, chances[word]
    return "", 0.0


def _answering_yes(belief: Belief, candidate: Candidate, move: Ask) -> tuple[float, Pattern]:
    """The share of the candidate's paths that cross the square, and its pattern after a YES."""
    number = move.square.number
    if move.question == ANY_LETTER:
        crossing = sum(chance for path, chance in candidate.paths() if path.bits >> number & 1)
        return crossing / candidate.chance, candidate.pattern
    if number not in candidate.slot.places:
        return 0.0, candidate.pattern
    return 1.0, candidate.narrowed(number, belief.standing(move))
