"""Builds resources/en/lexicon.sqlite. Needs Debian's scowl, wordnet-base and wordnet-sense-index, and lemminflect."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from letterfield.lexicon import Dictionary, Lexicon
from letterfield.lexicon.language import ENGLISH
from letterfield.lexicon.schema import FILE_NAME
from letterfield.lexicon.store import Store
from lexicon_build.assemble import assemble
from lexicon_build.audit import familiar_words, lost_words, undefined
from lexicon_build.database import write_lexicon
from lexicon_build.lemminflect_table import read_lemminflect
from lexicon_build.scowl import read_scowl
from lexicon_build.tables import TableError, read_tables
from lexicon_build.wordnet import read_wordnet

SHIPPED = Path(__file__).resolve().parents[1] / "resources" / ENGLISH.code / FILE_NAME


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=SHIPPED, help="the file to write (default: the shipped one)")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"), help="SCOWL's word lists")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet's database files")
    parser.add_argument("--missing", action="store_true", help="list the familiar allowed words with no definition")
    parser.add_argument("--dropped", type=Path, help="write each dropped source word and its rule to this file")
    return parser.parse_args()


def report_definitions(path: Path, list_missing: bool) -> None:
    missing: dict[str, None] = {}
    with closing(Store(path)) as store:
        lexicon = Lexicon(ENGLISH, Dictionary.EVERYDAY, store)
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
    args = parse_arguments()
    try:
        tables, scowl, wordnet = read_tables(), read_scowl(args.scowl), read_wordnet(args.wordnet)
    except (OSError, TableError) as error:
        print(error, file=sys.stderr)
        return 2
    assembly = assemble(scowl, wordnet, tables, read_lemminflect())
    if assembly.faults:
        print(*assembly.faults, sep="\n", file=sys.stderr)
        return 1
    write_lexicon(assembly.entries, assembly.corrections, args.output)
    print(f"{args.output}: {len(assembly.entries)} entries, {args.output.stat().st_size / 1e6:.1f} MB")
    for rule, words in sorted(scowl.dropped.items()):
        print(f"dropped, {rule}: {len(words)}")
    if args.dropped:
        rows = sorted({f"{word}\t{rule}\n" for rule, words in scowl.dropped.items() for word in words})
        args.dropped.write_text("".join(rows), encoding="utf-8")
    for refusal in assembly.refused:
        print(f"not used, {refusal}")
    report_definitions(args.output, args.missing)
    if lost := lost_words(scowl, args.output):
        print("lost without a rule:", *sorted(lost), file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
