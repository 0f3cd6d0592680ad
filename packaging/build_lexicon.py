"""Builds a language's lexicon.sqlite in resources/. docs/dictionary.md names the packages that it needs."""

import argparse
import gc
import sys
from contextlib import closing
from pathlib import Path

from letterfield.lexicon import LANGUAGES, Dictionary, Language, Lexicon
from letterfield.lexicon.language import ENGLISH
from letterfield.lexicon.schema import FILE_NAME
from letterfield.lexicon.store import Store
from lexicon_build.audit import familiar_words, undefined
from lexicon_build.database import Assembly, write_lexicon
from lexicon_build.english.build import assemble_english
from lexicon_build.hunspell.assemble import assemble
from lexicon_build.hunspell.french import French
from lexicon_build.hunspell.spanish import Spanish
from lexicon_build.tables import TableError, banned_words, read_tables

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
SOURCES = {source.language: source for source in (Spanish, French)}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=list(LANGUAGES), default=ENGLISH.code)
    parser.add_argument("--output", type=Path, help="the file to write (default: the shipped one)")
    parser.add_argument("--missing", action="store_true", help="list the familiar allowed words with no definition")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="the folder of hunspell/ and dict/")
    english = parser.add_argument_group("English")
    english.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"), help="SCOWL's word lists")
    english.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet's database files")
    english.add_argument("--dropped", type=Path, help="write each dropped source word and its rule to this file")
    return parser.parse_args()


def assembled(language: Language, args: argparse.Namespace) -> Assembly:
    tables = read_tables(language=language)
    if language == ENGLISH:
        return assemble_english(tables, args.scowl, args.wordnet, args.dropped)
    return assemble(SOURCES[language](args.share), tables, banned_words(ENGLISH))


def report_definitions(language: Language, path: Path, list_missing: bool) -> None:
    missing: dict[str, None] = {}
    with closing(Store(path)) as store:
        lexicon = Lexicon(language, Dictionary.EVERYDAY, store)
        print(f"hideable: {len(lexicon.hideable())}")
        print(f"fit: {len(lexicon.computer_words(wordspot=True))}, explained: {len(lexicon.explained_words())}")
        for game, wordspot in (("Letraplay", False), ("WordSpot", True)):
            familiar = familiar_words(lexicon, wordspot=wordspot)
            lacking = undefined(lexicon, familiar)
            missing |= dict.fromkeys(lacking)
            print(f"defined: {1 - len(lacking) / len(familiar):.2%} of {game}'s {len(familiar)} most familiar words")
    if list_missing:
        print("no definition:", *missing)


def main() -> int:
    # Millions of small objects are made, and none in a cycle: collecting them only doubles the time.
    gc.disable()
    args = parse_arguments()
    language = LANGUAGES[args.language]
    output = args.output or RESOURCES / language.code / FILE_NAME
    try:
        assembly = assembled(language, args)
    except (OSError, TableError) as error:
        print(error, file=sys.stderr)
        return 2
    if assembly.faults:
        print(*assembly.faults, sep="\n", file=sys.stderr)
        return 1
    write_lexicon(assembly.entries, assembly.corrections, output, language)
    print(f"{output}: {len(assembly.entries)} entries, {output.stat().st_size / 1e6:.1f} MB")
    for refusal in assembly.refused:
        print(f"to mend, {refusal}")
    report_definitions(language, output, args.missing)
    return 0


if __name__ == "__main__":
    sys.exit(main())
