"""The searchers without a dictionary that the strengths are measured against."""

from collections import Counter
from functools import cache

from letterfield.letraplay.deduction import ruled_out
from letterfield.letraplay.moves import ANY_LETTER, Ask
from letterfield.letraplay.squares import SQUARES
from letterfield.lexicon import open_lexicon


@cache
def letter_counts(language):
    return Counter("".join(open_lexicon(language).letraplay_words()))


def baseline(view, chance):
    """Asks at random where spacing allows a letter, follows a hit to both ends, and asks letters by frequency."""
    return following_hits(view, chance, ruled_out(view.searches[view.turn], view.rules), by_frequency)


def beginner(view, chance):
    """Stands in for a young child: as the baseline, but forgets spacing, and asks letters in the printed order."""
    return following_hits(view, chance, frozenset(), in_order)


def following_hits(view, chance, hopeless, spell):
    sheet, language = view.searches[view.turn], view.rules.language

    def askable(square):
        return square.on_grid and sheet[square].untouched and square not in hopeless

    for square in SQUARES:
        if not sheet[square].holds_letter or sheet.found_at(square):
            continue
        run = sheet.run_through(square)
        ends = [run[-1].moved((1, 0)), run[-1].moved((0, 1)), run[0].moved((-1, 0)), run[0].moved((0, -1))]
        if len(run) > 1 and run[-1].column == run[-2].column:
            ends[:2] = ends[1::-1]
        if len(run) > 1 and run[0].column == run[1].column:
            ends[2:] = ends[:1:-1]
        if onward := [end for end in ends if askable(end)]:
            return Ask(onward[0], ANY_LETTER)
        if len(run) > 1:
            unresolved = [at for at in run if not sheet[at].letter]
            return spell(unresolved[0], sheet, language) if unresolved else sheet.claim_at(square)
    return Ask(chance.choice([square for square in SQUARES if askable(square)]), ANY_LETTER)


def by_frequency(square, sheet, language):
    counts, marks = letter_counts(language), sheet[square]

    def weight(question):
        return sum(counts[letter] for letter in question.letters(language) if letter in marks.standing)

    return Ask(square, max(marks.questions(language), key=weight))


def in_order(square, sheet, language):
    return Ask(square, sheet[square].questions(language)[0])
