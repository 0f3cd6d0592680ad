"""Sheets that the engine had no part in: neither its list of words nor its way of placing them."""

from functools import cache

from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.squares import DOWN, RIGHT, SQUARES, border, walk
from letterfield.lexicon import familiarity, open_lexicon


@cache
def familiar_words(count, language):
    """The words of four to ten letters that wordfreq ranks highest, of all that may be hidden."""
    words = [word for word in open_lexicon(language).letraplay_words() if 4 <= len(word) <= 10]
    return sorted(words, key=lambda word: -familiarity(word, language))[:count]


def independent_sheet(rules, words, chance):
    """Every path that the level allows is as likely as any other, so most words bend."""
    while True:
        texts = [chance.choice(words) for _word in range(rules.words)]
        texts += [chance.choice(sorted(rules.language.alphabet)) for _trap in range(rules.traps)]
        pieces, free = [], set(SQUARES)
        for text in texts:
            tries = (random_path(len(text), rules.level, chance) for _try in range(300))
            if path := next((path for path in tries if free.issuperset(path)), None):
                pieces.append(Piece(text, path))
                free -= {*path, *border(path)}
        if len(pieces) == len(texts):
            return HiddenSheet(tuple(pieces[: rules.words]), tuple(pieces[rules.words :]))


def random_path(length, level, chance):
    if level > 1:
        route = [chance.choice((RIGHT, DOWN)) for _step in range(length - 1)]
    else:
        (first, second), bend = chance.shuffled((RIGHT, DOWN)), chance.below(length - 1)
        route = [first] * bend + [second] * (length - 1 - bend)
    return walk(chance.choice(SQUARES), route)
