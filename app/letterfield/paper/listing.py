"""Words named in a sentence, however many and however long they are."""

from collections.abc import Collection
from itertools import islice

from letterfield.core.i18n import ngettext
from letterfield.core.text import excerpt


def some_of(words: Collection[str], most: int) -> str:
    """The first so many words, and how many more there are."""
    named = [excerpt(word) for word in islice(words, most)]
    if (more := len(words) - most) > 0:
        named.append(ngettext("and {count:,} more", "and {count:,} more", more).format(count=more))
    return ", ".join(named)
