"""A class in pairs, each pupil with a ready-hidden card."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from letterfield.core.chance import Chance
from letterfield.core.i18n import _, ngettext
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.listed import needs_short_words
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.search import SearchSheet
from letterfield.lexicon.entry import Entry, alphabetical
from letterfield.paper.cards import WORD_LENGTHS, can_fill_cards, hide, is_short
from letterfield.paper.order import Order, Work
from letterfield.paper.pack_rules import PackRules
from letterfield.paper.word_supply import WordSupply, warning_about

_FAMILIAR_LENGTHS = {5: range(4, 8), 3: range(4, 6)}
_JUNIOR_LENGTHS = range(3, 5)
_FAMILIAR_WORDS, _JUNIOR_WORDS = 24, 12
_WORDS_TO_A_CARD = (5, 3, 2, 1)
_SPARE_WORDS = 6
_WORDS_IN_VIEW = 60
# What a pupil's own word bank has room for.
_BANK_WORDS, _BANK_CHARACTERS = 24, 400


@dataclass(frozen=True)
class Group:
    """Two pupils, or three. Each searches the next one's card, and the last the first's."""

    number: int
    cards: tuple[HiddenSheet, ...]
    # The words on these cards, by their letters.
    entries: Mapping[str, Entry]
    # Those words among others of the lesson, in alphabetical order.
    bank: Sequence[Entry] = ()

    def name(self, seat: int) -> str:
        return f"{self.number}{chr(ord('A') + seat % len(self.cards))}"

    def search(self, seat: int, rules: Rules) -> SearchSheet:
        sheet = SearchSheet.blank(rules.language)
        for word in self.cards[(seat + 1) % len(self.cards)].words if any(rules.revealed) else ():
            sheet = sheet.revealing(word)
        return sheet

    def spellings(self, seat: int) -> list[str]:
        """The words on a pupil's card as they are written, in alphabetical order."""
        words = (word.text for word in self.cards[seat].words)
        return [self.entries[word].spelling for word in sorted(words, key=alphabetical)]


@dataclass(frozen=True)
class Lesson:
    # The order's rules, as the list has changed them.
    rules: PackRules
    groups: Sequence[Group]
    # Every word on a card, in alphabetical order.
    bank: Sequence[Entry]
    warnings: Sequence[str]


def plan_lesson(order: Order, shown: Callable[[str], str] = str) -> Work[Lesson]:
    """Deals the cards. `shown` makes text printable. Raises Unreadable if there is no word to hide."""
    chance, rules, supply = Chance(order.seed), order.rules, WordSupply(order, WORD_LENGTHS, shown)
    if needs_short_words(supply.words, rules):
        rules = replace(rules, short_words=True)
    # Beginners may be unable to read any word but the list's, and a language without a dictionary has none to add.
    if supply.words and (rules.short_words or not supply.familiar):
        counts = (replace(rules, words=count) for count in _WORDS_TO_A_CARD if count <= rules.words)
        rules = next(fewer for fewer in counts if can_fill_cards(supply.words, fewer))
        by_length = _with_few_short(sorted(supply.words, key=len), 1, rules)
        filler = [*by_length[:-1][:_WORDS_IN_VIEW], by_length[-1]]
    else:
        filler = _familiar(supply, rules, chance)
    if not supply.listed:
        supply.words = filler
    sizes = [2] * max(1, order.how_many // 2)
    sizes[-1] = max(2, order.how_many - sum(sizes[:-1]))
    groups = []
    for number, size in enumerate(sizes, 1):
        cards = _cards(size, supply, filler, rules, chance)
        groups.append(Group(number, cards, supply.use(word.text for card in cards for word in card.words)))
        yield number / len(sizes)
    bank = supply.used()
    groups = [replace(group, bank=_own_bank(group, bank, chance)) for group in groups]
    return Lesson(rules, groups, bank, _warnings(groups, supply, order, rules))


def _familiar(supply: WordSupply, rules: PackRules, chance: Chance) -> list[str]:
    """A few words for the whole class, which keeps the word bank to one page."""
    lengths = _JUNIOR_LENGTHS if rules.junior else _FAMILIAR_LENGTHS[rules.words]
    each, shuffled = (
        (_JUNIOR_WORDS if rules.junior else _FAMILIAR_WORDS) // len(lengths),
        chance.shuffled(supply.familiar),
    )
    return [word for length in lengths for word in [word for word in shuffled if len(word) == length][:each]]


def _cards(size: int, supply: WordSupply, filler: list[str], rules: Rules, chance: Chance) -> tuple[HiddenSheet, ...]:
    in_turn = supply.next_in_turn(chance, _WORDS_IN_VIEW)
    hands = _deal(in_turn, size, rules)
    cards: list[HiddenSheet] = []
    for seat, hand in enumerate(hands):
        taken = {word.text for card in cards for word in card.words}
        promised = taken.union(*hands[seat + 1 :])
        others = sorted((word for word in in_turn if word not in hand), key=promised.__contains__)
        spare = _with_few_short(others, 1, rules)[:_SPARE_WORDS]
        wanted = sorted(sorted(hand, key=in_turn.index) + spare, key=taken.__contains__)
        cards.append(hide(wanted, promised, sorted(chance.shuffled(filler), key=taken.__contains__), rules, chance))
    return tuple(cards)


def _deal(words: list[str], seats: int, rules: Rules) -> list[list[str]]:
    """Deals the words into hands: none twice, the short ones spread out, and about as many letters in each."""
    chosen = _with_few_short(words, seats, rules)[: seats * rules.words]
    hands: list[list[str]] = [[] for _seat in range(seats)]
    for word in sorted(chosen, key=lambda word: (not is_short(word), -len(word))):
        min(hands, key=lambda hand: (len(hand), sum(map(len, hand)))).append(word)
    return hands


def _with_few_short(words: list[str], cards: int, rules: Rules) -> list[str]:
    """The words, less the short ones that so many cards cannot take."""
    surplus = set() if rules.short_words else set([word for word in words if is_short(word)][cards:])
    return [word for word in words if word not in surplus]


def _own_bank(group: Group, bank: Sequence[Entry], chance: Chance) -> list[Entry]:
    """The group's words, and as many others as a sheet has room for. No two have the same letters."""
    chosen, start = dict(group.entries), chance.below(len(bank))
    room = _BANK_CHARACTERS - sum(len(entry.spelling) for entry in chosen.values())
    # Evenly spaced, so that the group's own words do not stand out from a run of neighbours.
    step = max(1, len(bank) // _BANK_WORDS)
    for entry in [*bank[start:], *bank[:start]][::step]:
        if entry.letters not in chosen and len(chosen) < _BANK_WORDS and len(entry.spelling) <= room:
            chosen[entry.letters] = entry
            room -= len(entry.spelling)
    return [chosen[word] for word in sorted(chosen, key=alphabetical)]


def _warnings(groups: Sequence[Group], supply: WordSupply, order: Order, rules: Rules) -> list[str]:
    warnings = supply.warnings(wordspot=False)
    added = _("Added to fill the cards, each of which takes {count} words and only one of three letters: {words}")
    warnings += warning_about(added, supply.added(), count=rules.words)
    if rules.short_words and not order.junior:
        warnings.append(_("Short words is on: a card may hold any number of three-letter words."))
    if rules.words < order.rules.words:
        fewer = ngettext(
            "Each card has {count} word, because the list has too few that fit together.",
            "Each card has {count} words, because the list has too few that fit together.",
            rules.words,
        )
        warnings.append(fewer.format(count=rules.words))
    if sharing := [len(group.cards) for group in groups if len(group.entries) < len(group.cards) * rules.words]:
        shared = _("Some partners have a word in common. To avoid that, give {count} words that fit together.")
        warnings.append(shared.format(count=max(sharing) * rules.words))
    if order.how_many == 1:
        warnings.append(_("One pupil needs a partner, so there are sheets for you too."))
    return warnings
