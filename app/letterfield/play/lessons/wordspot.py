"""The WordSpot lesson: three words, one of them through a tile that the second earned."""

from letterfield.core.i18n import _
from letterfield.play.lessons.lesson import Lesson, Step
from letterfield.wordspot.game import Game


class WordSpotLesson(Lesson):
    name = "wordspot"

    def opening(self) -> Game:
        return Game.start(self.whole.rules, self.whole.tiles, self.whole.first)

    def make_steps(self) -> list[Step]:
        def mark(count: int, text: str) -> Step:
            return self.until(count, text.format(word=self.vocabulary.spelling(self.whole.moves[count - 1].word)))

        return [
            Step(_("You each have some tokens. The first to spend them all wins, and you spend them on words.")),
            mark(1, _("Drag across {word}, from its first letter to its last. Or just type it, and press Enter.")),
            Step(_("Each letter took one of your tokens, so long words are best. Now it is the computer’s turn.")),
            mark(3, _("Words may also run down, backwards or slantwise. Mark {word}.")),
            Step(_("That word lies on three tiles, so it earned you a tile of your own. Now the computer again.")),
            Step(_("It saw no word, so it passed. A pass brings a tile, but two more tokens to spend as well.")),
            mark(
                6,
                _(
                    "You may add one tile before you mark. Drag yours to the ring, then mark {word}. Letters "
                    "that have a token already are free."
                ),
            ),
            Step(_("You win! You score the tokens that the other player has left. A real game starts with about 25.")),
        ]
