"""A class pack's rules, in the words that the pupils and the teacher are both given."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF

from letterfield.core.i18n import _, ngettext
from letterfield.lexicon import Language
from letterfield.lexicon.entry import Entry
from letterfield.paper.canvas import Canvas, below
from letterfield.paper.lesson import Group
from letterfield.paper.measures import MM, PT
from letterfield.paper.pack_rules import PackRules
from letterfield.paper.pages.reminders import shape_rule
from letterfield.paper.typesetting import Style, set_text
from letterfield.paper.word_kinds import joined_letters_ruling

_BETWEEN_STEPS = 0.55


def who_plays(group: Group, seat: int) -> str:
    text = _("You ask {partner}, and {asker} asks you.") if len(group.cards) > 2 else _("You play with {partner}.")
    return text.format(partner=group.name(seat + 1), asker=group.name(seat - 1)) + " " + who_starts(group, seat)


def who_starts(group: Group, seat: int) -> str:
    if len(group.cards) > 2:
        return _("The turns go {order}.").format(order=", ".join(map(group.name, range(len(group.cards)))))
    return _("Your partner starts.") if seat else _("You start.")


def steps(rules: PackRules, entries: Iterable[Entry]) -> list[str]:
    """What is hidden, how a turn goes and how to win."""
    hidden, *turn = _junior_steps(rules) if rules.junior else _ladder_steps(rules)
    hidden = " ".join([hidden, *left_off_the_grid(entries, rules.language)])
    win = ngettext("The first to find the word wins.", "The first to find all {count} words wins.", rules.words)
    return [hidden, *turn, win.format(count=rules.words)]


def left_off_the_grid(entries: Iterable[Entry], language: Language) -> list[str]:
    """Sentences on how a grid differs from the spellings, if it does."""
    differing = [entry.spelling for entry in entries if entry.spelling.upper() != entry.letters]
    if not differing:
        return []
    # Translators: name the articles of your own language, or say "articles".
    phrases = _("The grid leaves out accents, spaces, and “the” or “a” in any language.")
    joined = sorted(char for char in set("".join(differing).upper()) if char.isalpha() and len(language.fold(char)) > 1)
    return [
        _("The grid leaves out accents.") if all(map(str.isalpha, differing)) else phrases,
        *(joined_letters_ruling(char, language) for char in joined[:1]),
    ]


def _junior_steps(rules: PackRules) -> list[str]:
    if rules.level == 1:
        hidden = _(
            "Your partner’s words start at the grey squares below. They go right or down, and may turn one corner."
        )
    else:
        hidden = _("Your partner’s words start at the grey squares below. They go right or down, and may turn corners.")
    return [
        hidden,
        _("Guess the next square and its letter. After a yes, ask again. After a no, your turn is over."),
        _(
            "When you have filled in a whole word, say it. If it is correct, write it by Found and go on. "
            "If not, that is a no."
        ),
    ]


def _ladder_steps(rules: PackRules) -> list[str]:
    if any(rules.revealed):
        ask = _("On your turn, pick the square to the right of a letter that you know, or the one below it.")
    else:
        ask = _("On your turn, pick any square. Once you find a letter, try the squares next to it.")
    return [
        shape_rule(rules) + " " + _("A lone letter is a trap: you need not find it."),
        ask + " " + _("Ask the questions on your SEARCH sheet in order, and mark the answers there."),
        _(
            "After a yes, ask again. After a no, your turn is over. You may leave a square and come back to it. "
            "When only one group or letter is left, you need not ask."
        ),
        _(
            "Say a word only when you have written in all its letters. If it is correct, write it by Found and ask "
            "again. A wrong word counts as a no."
        ),
    ]


def numbered_height(texts: Sequence[str], style: Style, width: float) -> float:
    gap = style.leading * _BETWEEN_STEPS
    return sum(set_text(text, style, width - _indent(style)).height + gap for text in texts) - gap


def draw_numbered(canvas: Canvas, box: QRectF, texts: Sequence[str], largest: float) -> float:
    """Draws numbered paragraphs, in the largest type that fits. Returns their height."""
    for half_points in range(int(2 * largest), int(2 * canvas.smallest) - 1, -1):
        style = Style(half_points / 2)
        if (height := numbered_height(texts, style, box.width())) <= box.height():
            break
    for number, text in enumerate(texts, 1):
        block = set_text(text, style, box.width() - _indent(style))
        canvas.text(box.x(), box.y() + style.capitals, str(number), style.bold)
        block.draw(canvas.painter, box.x() + _indent(style), box.y() + style.capitals)
        box = below(box, block.height + style.leading * _BETWEEN_STEPS)
    return height


def _indent(style: Style) -> float:
    return style.points * PT + 1.2 * MM
