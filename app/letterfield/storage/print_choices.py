"""What the Print panel remembers: its options, and the lesson's words and seed."""

from contextlib import suppress
from dataclasses import asdict, dataclass, fields

from letterfield.core.errors import Unreadable
from letterfield.storage.document import Document, Fields
from letterfield.storage.profile import Profile
from letterfield.storage.stored import Stored

NO_SEED = -1


@dataclass(frozen=True)
class PrintChoices:
    """Every value is a JSON text, number or truth value. An empty text, or a count of 0, leaves the default."""

    kind: str = ""
    paper: str = ""
    title: str = ""
    # How many players, pupils and puzzles, under each kind's name.
    letraplay_count: int = 0
    class_count: int = 0
    puzzles_count: int = 0
    seed: int = NO_SEED
    level: int = 1
    quick: bool = False
    junior: bool = False
    large: bool = False
    lower_case: bool = False
    word_bank: bool = True
    forwards: bool = True
    clues: bool = False
    single_sided: bool = False
    # The key of a word list; or else the text in the box, and the language that was chosen for it.
    word_list: str = ""
    words: str = ""
    language: str = ""
    # The language that was chosen for pages without a list.
    usual_language: str = ""


def stored_print_choices(profile: Profile) -> Stored[PrintChoices]:
    return Stored(profile.folder / "print.json", _read, asdict, profile.troubles)


def _read(document: Fields) -> PrintChoices:
    """Reads the choices. A value of the wrong kind falls back to its default, and the others stay."""
    values: Document = {}
    for choice in fields(PrintChoices):
        with suppress(Unreadable):
            values[choice.name] = document.get(choice.name, type(choice.default), choice.default)
    return PrintChoices(**values)
