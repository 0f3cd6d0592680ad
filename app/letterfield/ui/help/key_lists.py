"""Every key, and what it does."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence

from letterfield.core.i18n import _, pgettext
from letterfield.lexicon import DEFAULT_LANGUAGE, Language
from letterfield.ui.game.accent_keys import accent_tip
from letterfield.ui.help.book import Chapter, Key, KeyList


def chapters(actions: Iterable[QAction], language: Language = DEFAULT_LANGUAGE) -> list[Chapter]:
    """The pages of keys. The shortcuts are read from the menus themselves, so they are this system's."""
    arrows, space, letters = pgettext("key", "Arrows"), pgettext("key", "Space"), _("A–Z")
    enter, escape, shift = pgettext("key", "Enter"), pgettext("key", "Esc"), pgettext("key", "Shift")
    tab, delete, backspace = pgettext("key", "Tab"), pgettext("key", "Delete"), pgettext("key", "Backspace")
    own_letters = [letter for letter in sorted(language.alphabet) if not letter.isascii()]
    accents = [Key(own_letters, tip)] if (tip := accent_tip(language)) else []
    hiding = [
        Key([arrows], _("Move. Right and down turn a word as you type it.")),
        Key([letters], _("Type a word or a trap.")),
        Key([enter], _("Finish or reopen a word. Hand in a full sheet.")),
        Key([space], _("Finish a word, or bend a finished one.")),
        Key([f"{shift}+{arrows}"], _("Slide a finished word.")),
        Key([backspace], _("Rub out the last letter.")),
        Key([delete], _("Remove the word. On a MacBook, hold Fn.")),
        Key([escape], _("Stop typing.")),
    ]
    asking = [
        Key([arrows], _("Move.")),
        Key([space], _("Is there a letter?")),
        Key(["V", "C"], _("Is it a vowel? Is it a consonant?")),
        Key(["1–4"], _("Is it in this group? AZERTY needs no Shift.")),
        Key([letters], _("Is it this letter? The steps up to it are asked too.")),
        *accents,
        Key([enter], _("Say the word, or else start Spell it.")),
        Key(["F3"], _("Get a hint. Press again to be told more.")),
    ]
    spelling = [
        Key([letters], _("Type the word, from its first letter.")),
        Key([pgettext("key", "Right"), pgettext("key", "Down")], _("Send the next letter that way.")),
        Key([space], _("Move the word to the next place where it fits.")),
        Key([backspace], _("Rub out the last letter.")),
        Key([enter], _("Ask its questions, up to the first no.")),
        Key([escape], _("Stop. It costs nothing.")),
    ]
    pencil = [
        Key(["F2"], _("Pick up the pencil, or put it down.")),
        Key([space], _("Cross out the square. Press again to restore it.")),
        Key([letters], _("Cross out a letter.")),
        Key([f"{shift}+{letters}"], _("Note the letter that you guess.")),
        Key(["1–4"], _("Cross out a group.")),
        Key(["5", "6"], _("Cross out the vowels, or the consonants.")),
        Key([escape], _("Put the pencil down.")),
        Key([backspace], _("Rub out a guess, or cross out the square. Needs no pencil.")),
    ]
    marking = [
        Key([letters], _("Type a word. Enter marks it.")),
        *accents,
        Key([arrows], _("Move, or choose among a typed word’s places.")),
        Key([space, enter], _("Choose a word’s first letter, and then its last.")),
        Key([escape], _("Let go of the word.")),
        Key(["F3"], _("Get a hint. Press again to be told more.")),
    ]
    tiles = [
        Key(["F4"], _("Take up a tile. Press again for the next one.")),
        Key([arrows], _("Carry the tile.")),
        Key([space, enter], _("Put the tile down.")),
        Key([escape], _("Put it back. Press again to hide your tiles.")),
    ]
    lists = [
        Key([enter], _("Change a cell, or finish it and go down.")),
        Key([tab], _("Go from a word to its meaning.")),
        Key([delete], _("Remove the selected words.")),
    ]
    review = [
        Key([pgettext("key", "Left"), pgettext("key", "Up")], _("Go one move earlier.")),
        Key([pgettext("key", "Right"), pgettext("key", "Down")], _("Go one move later.")),
        Key([pgettext("key", "Home")], _("Go to the first move.")),
        Key([pgettext("key", "End")], _("Go to the last move.")),
        Key([enter], _("Show the turning point chosen in the list.")),
    ]
    anywhere = [
        Key([tab], _("Go to the next button, list or board.")),
        Key([f"{shift}+{tab}"], _("Go back to the one before.")),
        Key([space, enter], _("Press the button.")),
        Key([escape], _("Close a panel.")),
        Key([pgettext("key", "Alt")], _("Open a menu by its underlined letter (not on a Mac).")),
        Key(["Fn"], _("On a laptop or a Mac, the F keys may need this too.")),
        Key(
            [pgettext("key", "PgUp"), pgettext("key", "PgDn")], _("Turn the pages of this help, or of a print preview.")
        ),
        Key([pgettext("key", "Left"), pgettext("key", "Right")], _("Turn the pages of this help.")),
    ]
    menus = [
        Key([action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)], action.iconText().rstrip("…"))
        for action in actions
        if not action.shortcut().isEmpty()
    ]
    half = (len(menus) + 1) // 2
    return [
        Chapter(
            "Letraplay", [KeyList(_("Hiding"), hiding), KeyList(_("Asking"), asking), KeyList(_("Spell it"), spelling)]
        ),
        Chapter(
            _("Tools"),
            [KeyList(_("Pencil"), pencil), KeyList(_("Reviewing a game"), review), KeyList(_("Word lists"), lists)],
        ),
        Chapter("WordSpot", [KeyList(_("Marking a word"), marking), KeyList(_("Tiles"), tiles)]),
        Chapter(
            _("Menus"),
            [
                KeyList(_("Getting about"), anywhere),
                KeyList(_("Shortcuts"), menus[:half]),
                KeyList(_("More shortcuts"), menus[half:]),
            ],
        ),
    ]
