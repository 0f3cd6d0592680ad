"""Deals the boards of the daily WordSpot. Run it with:

    .venv/bin/python packaging/deal_dailies.py --language CODE FILE

It made each language's daily_wordspot.txt in resources/, which is frozen. Another dictionary or computer player would
deal other boards, so it never writes over a file.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from letterfield.core.chance import Chance
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Language, open_lexicon
from letterfield.wordspot.computer.coach import par
from letterfield.wordspot.daily import FIRST_DAY, RULES
from letterfield.wordspot.rich_deal import rich_deal

HEADING = f"""\
# The daily WordSpot, one line for each day from {FIRST_DAY}: par, the board's sixteen tiles, and the pile's.
# Frozen. Adding, removing or moving a line changes other days' boards too, as they repeat after the last.
"""


def lines(language: Language = DEFAULT_LANGUAGE) -> Iterator[str]:
    """One line for each deal that Expert can finish."""
    rules, lexicon = replace(RULES, language=language), open_lexicon(language, RULES.dictionary)
    for seed in count(FIRST_DAY.toordinal()):
        tiles = rich_deal(lexicon, Chance(seed))
        if turns := par(rules, tiles):
            yield f"{turns} {' '.join(tiles)}\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Deals the boards of the daily WordSpot.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--days", type=int, default=1096)
    parser.add_argument("--language", choices=list(LANGUAGES), default=DEFAULT_LANGUAGE.code)
    arguments = parser.parse_args()
    if arguments.file.exists():
        parser.error(f"{arguments.file} exists already")
    with arguments.file.open("w", encoding="utf-8", newline="\n", buffering=1) as file:
        file.write(HEADING)
        file.writelines(islice(lines(LANGUAGES[arguments.language]), arguments.days))
