"""The Letraplay lesson: hide three words, find one by the ladder, and two by spelling them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from letterfield.core.i18n import _
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.moves import ANY_LETTER, Ask, Say
from letterfield.letraplay.squares import SQUARES, bends
from letterfield.play.lessons.lesson import COMPUTER, LEARNER, Lesson, Step
from letterfield.storage.profile import Profile


class LetraplayLesson(Lesson):
    name = "letraplay"

    def __init__(self, profile: Profile, changed: Callable[[], object]) -> None:
        super().__init__(profile, changed)
        if not profile.settings.value.letraplay_lesson_offered:  # A newcomer's next game is Quick.
            profile.settings.change(words=3, first_revealed=True, second_revealed=True)

    def opening(self) -> Hiding:
        return Hiding(self.whole.rules, (HiddenSheet(), self.whole.sheets[COMPUTER]))

    def scripted_start(self, hiding: Hiding) -> Game:
        return Game.start(hiding.rules, hiding.sheets, LEARNER)

    def computer_move(self, game: Game) -> Ask:
        """A miss, wherever the learner has put their words."""
        empty = [square for square in SQUARES if square not in game.sheets[LEARNER].letters]
        return Ask(empty[len(empty) // 2], ANY_LETTER)

    def is_same_move(self, move: object, wanted: object) -> bool:
        return move.word == wanted.word if isinstance(move, Say) and isinstance(wanted, Say) else move == wanted

    def make_steps(self) -> list[Step]:
        return [*self._hiding_steps(), *self._asking_steps()]

    def _hiding_steps(self) -> list[Step]:
        straight, bent, _last = (word.text for word in self.whole.sheets[LEARNER].words)

        def hidden(count: int, text: str, *, bending: bool = False) -> Step:
            def done(game: Any) -> bool:
                words = game.sheets[LEARNER].words
                return isinstance(game, Game) or (
                    len(words) >= count and (not bending or any(bends(word.squares) for word in words))
                )

            return Step(text, done, lambda game: self._with_words(count))

        def handed_in(game: Hiding) -> Game:
            sound = len(game.sheets[LEARNER].words) == game.rules.words and game.sheets[LEARNER].traps
            return Game.start(game.rules, game.sheets if sound else self.whole.sheets, LEARNER)

        first = _(
            "You and the computer each hide words on a secret grid. Start with one: click the ring, and type {word}."
        )
        second = _(
            "A word may turn a corner. Click the ring and type {start}. Press the Down arrow key, then type {end}."
        )
        return [
            hidden(1, first.format(word=self.vocabulary.spelling(straight))),
            hidden(2, second.format(start=bent[:3], end=bent[3:]), bending=True),
            hidden(3, _("Words never touch, so the shaded squares stay empty. Type one more, or press Fill the rest.")),
            Step(_("Three words are hidden. Press Done."), lambda game: isinstance(game, Game), handed_in),
        ]

    def _with_words(self, count: int) -> Hiding:
        sheet = HiddenSheet(self.whole.sheets[LEARNER].words[:count])
        return replace(self.opening(), sheets=(sheet, self.whole.sheets[COMPUTER]))

    def _asking_steps(self) -> list[Step]:
        moves, until, spelling = self.whole.moves, self.until, self.vocabulary.spelling
        first, second, third = (word.text for word in self.whole.sheets[COMPUTER].words)
        said = [count for count, move in enumerate(moves, 1) if isinstance(move, Say)]

        def about(count: int, text: str) -> Step:
            return until(count, text.format(about=moves[count - 1].question.about))

        spell = _(
            "That was a lot of questions! If you can guess a word, spell it. Click the {first}, press Spell it, "
            "type {word}, and press Enter."
        )
        bend = _(
            "Spell it asks the questions for you, and stops at a no. The last word turns a corner: spell {start}, "
            "press the Down arrow key, then type {end}."
        )
        return [
            Step(_("Now find the computer’s three words. You can see their first letters. Each goes right or down.")),
            until(1, _("Does this word go down? Click the square in the ring, to ask if there is a letter in it.")),
            Step(_("No! A no is called a miss, and it ends your turn. Now the computer will ask about your grid.")),
            until(3, _("The computer missed too, so it is your turn. The word must go right: click that square.")),
            until(4, _("Yes! After a yes, you ask again. Which letter is it? First ask if it is a vowel.")),
            about(5, _("It is a vowel, so the other letters are crossed out. Ask if it is {about}.")),
            until(6, _("That makes two letters. Go on to the next square.")),
            until(7, _("There is a letter. This time, ask if it is a consonant: a letter that is not a vowel.")),
            about(8, _("The consonants come in four groups. Ask if it is in group {about}.")),
            about(9, _("Now pick a letter of that group. Try {about}.")),
            until(
                said[0], _("You know every letter, so you may say the word. Say {word}!").format(word=spelling(first))
            ),
            until(said[1], spell.format(first=second[0], word=spelling(second))),
            until(said[2], bend.format(start=third[:3], end=third[3:])),
            Step(
                _(
                    "You win, because you found all the words first. In a long game, watch out for traps: letters "
                    "on their own, there to fool you."
                )
            ),
        ]
