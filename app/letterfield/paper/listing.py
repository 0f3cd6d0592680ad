"""Words named in a sentence, however many and however long they are."""

from collections.abc import Collection
from itertools import islice

from letterfield.core.i18n import _
from letterfield.core.text import excerpt


def some_of(words: Collection[str], most: int) -> str:
    """The first so many words, and how many more there are."""
    named = [excerpt(word) for word in islice(words, most)]
    if len(words) > most:
        named.append(_("and {count:,} more").format(count=len(words) - most))
    return ", ".join(named)
