"""What a seat knows of the pieces that it has still to find."""

from dataclasses import dataclass

from letterfield.letraplay.computer.paths import bits_of, zone_of
from letterfield.letraplay.hidden import letters_of
from letterfield.letraplay.moves import Say
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.view import Answer, View


@dataclass(frozen=True)
class Layout:
    """The evidence that depends on no letter. Most questions leave it as it is, so it keys the caches."""

    level: int
    # Both leave out the words found, and their borders.
    lettered: int
    untouched: int
    # Under Revealed (L15), where every word starts.
    starts: int
    shortest: int


@dataclass(frozen=True)
class Evidence:
    rules: Rules
    sheet: SearchSheet
    layout: Layout
    wrong_claims: tuple[Say, ...]
    house_word: bool

    @classmethod
    def of(cls, view: View, seat: int) -> "Evidence":
        sheet = view.searches[seat]
        settled = zone_of(bits_of(square for word in sheet.found for square in word.squares))
        lettered = sum(1 << number for number, marks in enumerate(sheet.marks) if marks.holds_letter)
        standing = sum(1 << number for number, marks in enumerate(sheet.marks) if marks.standing)
        layout = Layout(
            view.rules.level,
            lettered & ~settled,
            standing & ~lettered & ~settled,
            bits_of(sheet.starts),
            view.rules.shortest_beside(len(word.squares) for word in sheet.found),
        )
        wrong = tuple(
            Say(event.move.square, letters_of(event.move.word))
            for event in reversed(view.log)
            if event.answer is Answer.NO and event.seat == seat and isinstance(event.move, Say)
        )
        return cls(view.rules, sheet, layout, wrong, view.has_house_word[-1 - seat])

    @property
    def words_left(self) -> int:
        return self.rules.words - len(self.sheet.found)
