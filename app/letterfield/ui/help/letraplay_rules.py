"""Letraplay's rules, for players."""

from functools import partial

from letterfield.core.i18n import _
from letterfield.drawing.examples import examples
from letterfield.lexicon import DEFAULT_LANGUAGE, Language
from letterfield.paper.word_kinds import alphabet_rulings, cards, with_rulings
from letterfield.ui.help import letraplay_pictures as pictures
from letterfield.ui.help.book import Chapter, Step
from letterfield.ui.help.signs import word_cards


def _groups(language: Language) -> str:
    return ", ".join(f"{number}\xa0{letters}" for number, letters in enumerate(language.groups, 1))


def chapters(language: Language = DEFAULT_LANGUAGE) -> list[Chapter]:
    shown = examples(language)
    allowed = _("Hide words from the dictionary: things, describing words and plain verbs. Plurals count.")
    refused = _(
        "No names, brands, pronouns or abbreviations. No words with a hyphen, no exclamations and no "
        "noises. A verb must be in its plain form: {verb} is fine, but {first}, {second} and {third} are not."
    ).format(verb=shown.verb[0], first=shown.verb[1], second=shown.verb[2], third=shown.verb[3])
    ladder = _(
        "First ask whether the square holds a letter. Then ask whether it is a vowel or a consonant. For a vowel, ask "
        "which one. For a consonant, find its group first, and then ask which one. You cannot skip a step."
    )
    letters = " ".join([_("The groups are {groups}.").format(groups=_groups(language)), *alphabet_rulings(language)])
    after_no = _(
        "A no helps too: if it is not a vowel, it must be a consonant. When only one group or letter is left, you get "
        "it without asking."
    )
    hide = [
        Step(
            _("Hide five words"),
            _(
                "Each of you has a secret grid. Hide five words on it, one letter to a square. Then add two "
                "traps: lone letters, there to fool the other player. Words have four letters or more, but one "
                "may have just three. You may hide the same word twice."
            ),
            pictures.whole_sheet,
        ),
        Step(
            _("Go right or down"),
            _(
                "A word runs to the right or downwards. It never goes left, up or slantwise. At level 1 it may "
                "turn one corner, like an L. At level 2 it may turn as often as you like, in a zigzag."
            ),
            pictures.shapes,
        ),
        Step(
            _("Leave a gap"),
            _(
                "Every word and trap needs empty squares all round it. Two of them may not touch, not even at a "
                "corner. The edge of the grid is fine."
            ),
            pictures.spacing,
        ),
    ]
    words = [
        Step(
            _("These words count"),
            with_rulings(allowed, shown.allowed),
            partial(word_cards, words=cards(shown.allowed, count=True)),
        ),
        Step(
            _("These do not"),
            with_rulings(refused, shown.refused),
            partial(word_cards, words=cards(shown.refused, count=False)),
        ),
        Step(
            _("If you disagree"),
            _(
                "When a word has two meanings, one everyday meaning that counts is enough. A real word that our "
                "dictionary lacks can be a house word. The other player is told that you hid one, but not "
                "which. Words from your own lists count too."
            ),
            partial(word_cards, words=cards(shown.two_meanings, count=True), across=1),
        ),
    ]
    ask = [
        Step(
            _("Yes means go on"),
            _(
                "The higher throw of the dice starts. Pick a square and ask about the other player’s grid. "
                "After a yes, you ask again. A no is called a miss, and ends your turn. You may leave a square "
                "at any time and come back to it later."
            ),
            pictures.turns,
        ),
        Step(_("Climb the ladder"), "\n\n".join([ladder, letters, after_no]), pictures.ladder, columns=2),
    ]
    win = [
        Step(
            _("Keep track"),
            _(
                "Each answer crosses out whatever it rules out. Asking what your square already shows costs "
                "nothing. You can also cross things out yourself, with a right-click or the Pencil button. "
                "Pencil marks are free, and you can rub them out."
            ),
            pictures.pencil,
        ),
        Step(
            _("Say the word"),
            _(
                "When you have worked out every letter of a word, say it. If you are right, it is found. If you "
                "are wrong, that is a miss: {part} is wrong where {whole} is hidden. If you can guess a word, "
                "Spell it asks the questions for you."
            ).format(part=shown.part_and_whole[0], whole=shown.part_and_whole[1]),
            pictures.saying,
        ),
        Step(
            _("Find them all first"),
            _(
                "The first to find all the other player’s words wins. You need not find the traps. You also win "
                "if the other player gives up or is put out. There are no draws. Playing solo, try to finish "
                "with as few misses as you can."
            ),
            pictures.winning,
        ),
    ]
    choices = [
        Step(
            _("The Friendly referee"),
            _(
                "Nobody can be put out. If you misspell a word while hiding, the referee tells you and helps "
                "you mend it. If you say a word too soon, the referee stops you, and it costs nothing."
            ),
            pictures.friendly,
        ),
        Step(
            _("The Strict referee"),
            _(
                "Say a hidden word before you have all its letters, and you are out. Hide a word that is not in "
                "the dictionary, and you are out when it is found or when you would win, unless the other "
                "player accepts it. The computer never does. There are no hints."
            ),
            pictures.strict,
        ),
        Step(
            _("A Quick game"),
            _(
                "Each of you hides just three words, and the first letter of each word is shown from "
                "the start. To help a younger player, use More options to show the first letters to them alone."
            ),
            pictures.quick,
        ),
    ]
    return [
        Chapter(_("Hide"), hide),
        Chapter(_("Words"), words),
        Chapter(_("Ask"), ask),
        Chapter(_("Win"), win),
        Chapter(_("Choices"), choices),
    ]
