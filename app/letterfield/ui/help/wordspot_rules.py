"""WordSpot's rules, for players."""

from functools import partial

from letterfield.core.i18n import _
from letterfield.drawing.examples import examples
from letterfield.lexicon import DEFAULT_LANGUAGE, Language
from letterfield.paper.word_kinds import Card, cards
from letterfield.ui.help import wordspot_pictures as pictures
from letterfield.ui.help.book import Chapter, Step
from letterfield.ui.help.signs import word_cards
from letterfield.wordspot.rules import PRINTED_TOKENS, TOKEN_RANGE


def _example_cards(language: Language) -> list[Card]:
    """Words that count on the left, and words that do not on the right."""
    shown = examples(language)
    refused = {kind: shown.refused[kind] for kind in ("proper-noun", "brand", "abbreviation")}
    pairs = zip(cards(shown.wordspot_allowed, count=True), cards(refused, count=False), strict=True)
    return [card for pair in pairs for card in pair]


def chapters(language: Language = DEFAULT_LANGUAGE) -> list[Chapter]:
    play = [
        Step(
            _("Get rid of your tokens"),
            _(
                "Sixteen tiles make the board, with four letters on each. The other tiles wait face down in a "
                "pile. Whoever starts has {first} tokens, and the other player has {second}. You take turns, "
                "and race to use up yours."
            ).format(first=PRINTED_TOKENS[0], second=PRINTED_TOKENS[1]),
            pictures.setting_up,
        ),
        Step(
            _("Spot a word"),
            _(
                "Find one word of three letters or more in a straight line: across, down or slantwise, forwards "
                "or backwards. It cannot jump a gap. It may be part of a longer word, or one that was used "
                "somewhere else. Drag from its first letter to its last, or type it and press Enter."
            ),
            pictures.directions,
        ),
        Step(
            _("Cover it"),
            _(
                "One of your tokens goes on each letter that has none yet. Covered letters can be used again by "
                "either of you, but every word needs at least one free letter. If you have too few tokens for a "
                "word, you cannot mark it."
            ),
            pictures.covering,
        ),
    ]
    tiles = [
        Step(
            _("Earn a tile"),
            _(
                "If your word lies on three tiles or more, you draw a tile from the pile. Letters that were "
                "already covered count too. Your tiles are secret, and you may keep them for as long as you "
                "like."
            ),
            pictures.earning,
        ),
        Step(
            _("Add a tile"),
            _(
                "At the start of a turn you may add one of your tiles to the board. It goes the right way up, "
                "with a whole side against another tile. The board can grow in any direction. Your word need "
                "not use the new tile."
            ),
            pictures.placing,
        ),
        Step(
            _("Or pass"),
            _(
                "If you see no word, pass. You draw a tile and take two more tokens, and your turn ends. You "
                "may always pass, even after adding a tile. Once the pile is empty, you take only the tokens."
            ),
            pictures.passing,
        ),
    ]
    win = [
        Step(
            _("Spend your last token"),
            _(
                "You win the moment that your last token goes down. You score one point for each token that the "
                "other player has left. If the other player gives up, you score the same way."
            ),
            pictures.winning,
        ),
        Step(
            _("If you are both stuck"),
            _(
                "Once the pile is empty, four passes in a row with no tile added end the game. The last pass "
                "still takes its two tokens. Whoever has fewer tokens wins, and scores the difference. If you "
                "have the same number, it is a draw."
            ),
            pictures.stuck,
        ),
        Step(
            _("Play a match"),
            _(
                "A match is two, four or six games. You take turns to start, and add up your points. Most "
                "points wins the match. Or play solo, and try to spend every token in fewer turns than par, the "
                "expert’s score."
            ),
            pictures.match,
        ),
    ]
    choices = [
        Step(
            _("Which words count"),
            _(
                "Any ordinary word in the dictionary counts, in any form: plurals and verb forms too. Names, "
                "brands, abbreviations and words with a hyphen do not."
            ),
            partial(word_cards, words=_example_cards(language)),
        ),
        Step(
            _("The two referees"),
            _(
                "If a word does not count, the Friendly referee lets you try again for free. The Strict referee "
                "makes it a pass, and gives no hints. The other player may accept a word that our dictionary "
                "lacks. The computer accepts only your added words, in Word lists."
            ),
            pictures.referees,
        ),
        Step(
            _("Make it fair"),
            _(
                "Starting is a big help. For an even game, give the second player fewer tokens, as in the lower "
                "row here. To help a younger player, use More options to give each of you any number from "
                "{least} to {most}."
            ).format(least=TOKEN_RANGE[0], most=TOKEN_RANGE[-1]),
            pictures.stocks,
        ),
    ]
    return [
        Chapter(_("Play"), play),
        Chapter(_("Tiles"), tiles),
        Chapter(_("Win"), win),
        Chapter(_("Choices"), choices),
    ]
