"""Reads the English sources, and accounts for every word of them."""

from dataclasses import replace
from pathlib import Path

from lexicon_build.database import Assembly
from lexicon_build.english.assemble import assemble
from lexicon_build.english.faults import lost_words
from lexicon_build.english.lemminflect_table import read_lemminflect
from lexicon_build.english.scowl import read_scowl
from lexicon_build.english.wordnet import read_wordnet
from lexicon_build.tables import Tables


def assemble_english(tables: Tables, scowl_folder: Path, wordnet_folder: Path, dropped_file: Path | None) -> Assembly:
    scowl = read_scowl(scowl_folder)
    assembly = assemble(scowl, read_wordnet(wordnet_folder), tables, read_lemminflect())
    for rule, words in sorted(scowl.dropped.items()):
        print(f"dropped, {rule}: {len(words)}")
    if dropped_file:
        rows = sorted({f"{word}\t{rule}\n" for rule, words in scowl.dropped.items() for word in words})
        dropped_file.write_text("".join(rows), encoding="utf-8")
    lost = [f"lost without a rule: {word}" for word in sorted(lost_words(scowl, assembly.entries))]
    return replace(assembly, faults=assembly.faults + lost)
