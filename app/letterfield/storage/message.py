"""How a game travels by message: what a record keeps about it."""

import re
from dataclasses import asdict, dataclass
from enum import StrEnum

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import MAX_NAME
from letterfield.storage.document import Document, Fields


class Purpose(StrEnum):
    # Two people, each at their own machine.
    TURNS = "turns"
    # The rest are solo games.
    CHALLENGE = "challenge"
    HOMEWORK = "homework"


@dataclass(frozen=True)
class Message:
    purpose: Purpose
    # Eight hex digits, which every code of this game carries.
    key: str
    # The seat that is played on this machine.
    seat: int = 0
    # Whether the other side has been given, or itself sent, the game as it stands.
    sent: bool = False
    # Who set a challenge, and their misses or turns if they finished.
    challenger: str = ""
    to_beat: int | None = None
    # The record has just come out of a code, and is still to be held against the games here.
    arriving: bool = False


def write_message(message: Message) -> Document:
    values = asdict(message) | {"purpose": message.purpose.value}
    return {key: value for key, value in values.items() if value or (key == "to_beat" and value is not None)}


def read_message(fields: Fields) -> Message:
    """Raises Unreadable."""
    key = fields.get("key", str)
    if not re.fullmatch("[0-9a-f]{8}", key):
        raise Unreadable(_("“{key}” should be eight hex digits").format(key=fields.name("key")))
    return Message(
        Purpose(fields.one_of("purpose", str, list(Purpose))),
        key,
        fields.one_of("seat", int, (0, 1), 0),
        fields.get("sent", bool, False),
        fields.get("challenger", str, "")[:MAX_NAME],
        fields.get("to_beat", int) if fields.has("to_beat") else None,
        fields.get("arriving", bool, False),
    )
