"""A class in pairs, each pupil with a ready-hidden card."""

from collections.abc import Sequence
from dataclasses import dataclass

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.search import SearchSheet
from letterfield.paper.cards import WORD_LENGTHS, hide, is_short
from letterfield.paper.order import Order, Work
from letterfield.paper.word_supply import WordSupply, warning_about

_FAMILIAR_WORDS = 24
_FAMILIAR_LENGTHS = {5: range(4, 8), 3: range(4, 6)}
_SPARE_WORDS = 6
_WORDS_IN_VIEW = 60


@dataclass(frozen=True)
class Group:
    """Two pupils, or three. Each searches the next one's card, and the last the first's."""

    number: int
    cards: tuple[HiddenSheet, ...]

    def name(self, seat: int) -> str:
        return f"{self.number}{chr(ord('A') + seat % len(self.cards))}"

    def search(self, seat: int, rules: Rules) -> SearchSheet:
        sheet = SearchSheet.blank(rules.language)
        for word in self.cards[(seat + 1) % len(self.cards)].words if any(rules.revealed) else ():
            sheet = sheet.revealing(word)
        return sheet


@dataclass(frozen=True)
class Lesson:
    groups: Sequence[Group]
    # Every word on a card, in alphabetical order, with its meaning.
    bank: dict[str, str]
    warnings: Sequence[str]


def plan_lesson(order: Order) -> Work[Lesson]:
    chance, rules, supply = Chance(order.seed), order.rules, WordSupply(order, WORD_LENGTHS)
    # A few words for the whole class keep the word bank to one page.
    lengths, shuffled = _FAMILIAR_LENGTHS[rules.words], chance.shuffled(supply.familiar)
    by_length = ([word for word in shuffled if len(word) == length] for length in lengths)
    familiar = [word for words in by_length for word in words[: _FAMILIAR_WORDS // len(lengths)]]
    if not supply.listed:
        supply.words = familiar
    sizes = [2] * max(1, order.how_many // 2)
    sizes[-1] = max(2, order.how_many - sum(sizes[:-1]))
    groups = []
    for number, size in enumerate(sizes, 1):
        groups.append(Group(number, _cards(size, supply, familiar, rules, chance)))
        yield number / len(sizes)
    bank = {word: supply.meaning(word) for word in sorted(supply.uses)}
    return Lesson(groups, bank, _warnings(groups, supply, order))


def _cards(size: int, supply: WordSupply, familiar: list[str], rules: Rules, chance: Chance) -> tuple[HiddenSheet, ...]:
    in_turn = supply.next_in_turn(chance, _WORDS_IN_VIEW)
    hands = _deal(in_turn, size, rules.words)
    cards: list[HiddenSheet] = []
    for seat, hand in enumerate(hands):
        taken = {word.text for card in cards for word in card.words}
        promised = taken.union(*hands[seat + 1 :])
        others = sorted((word for word in in_turn if word not in hand), key=promised.__contains__)
        short = [word for word in others if is_short(word)]
        spare = [word for word in others if word not in short[1:]][:_SPARE_WORDS]
        wanted = sorted(sorted(hand, key=in_turn.index) + spare, key=taken.__contains__)
        filler = sorted(chance.shuffled(familiar), key=taken.__contains__)
        cards.append(hide(wanted, promised, filler, rules, chance))
        supply.uses.update(word.text for word in cards[-1].words)
    return tuple(cards)


def _deal(words: list[str], seats: int, each: int) -> list[list[str]]:
    """Deals the words into hands: none twice, one short word to a hand at most, and about as many letters in each."""
    surplus = [word for word in words if is_short(word)][seats:]
    chosen = sorted(
        [word for word in words if word not in surplus][: seats * each], key=lambda w: (not is_short(w), -len(w))
    )
    hands: list[list[str]] = [[] for _seat in range(seats)]
    for word in chosen:
        min(hands, key=lambda hand: (len(hand), sum(map(len, hand)))).append(word)
    return hands


def _warnings(groups: Sequence[Group], supply: WordSupply, order: Order) -> list[str]:
    warnings = supply.warnings(wordspot=False)
    added = _("Added to fill the cards, each of which takes {count} words and only one of three letters: {words}")
    warnings += warning_about(added, supply.added(), count=order.rules.words)
    if sharing := [len(group.cards) for group in groups if _shares(group)]:
        shared = _("Some partners have a word in common. To avoid that, give {count} words that fit together.")
        warnings.append(shared.format(count=max(sharing) * order.rules.words))
    if order.how_many == 1:
        warnings.append(_("One pupil needs a partner, so there are sheets for you too."))
    return warnings


def _shares(group: Group) -> bool:
    words = [word.text for card in group.cards for word in card.words]
    return len(set(words)) < len(words)
