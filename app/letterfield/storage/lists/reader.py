"""Reading a word list as a teacher really has it: typed, pasted, or saved by another program."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.lexicon.conventions import CONVENTIONS
from letterfield.lexicon.entry import MAX_SPELLING, OTHER_ENDING, Entry, ListLanguage, make_entry, without_article
from letterfield.lexicon.language import LANGUAGES
from letterfield.lexicon.language_guess import guess_language
from letterfield.lexicon.word_list import MAX_ENTRIES, WordList
from letterfield.storage.lists.cells import bare, is_sentence
from letterfield.storage.lists.layout import Columns, Item, find_layout
from letterfield.storage.lists.source import Source, from_file, from_text, too_many_entries

_ALTERNATIVES = re.compile(r" ?[/,] ?")
_SAMPLE = 100
# A word processor's hollow bullet, as it is pasted.
_BULLET = "o "


@dataclass(frozen=True)
class Reading:
    """A list as it was read. `notes` are sentences that name all that was left out or guessed."""

    word_list: WordList
    notes: list[str]
    # How the columns were read, or None if there is only one.
    columns: Columns | None
    # The line that each entry came from.
    lines: list[int]


def read_list(source: str | Path, language: ListLanguage | None = None, columns: Columns | None = None) -> Reading:
    """Reads pasted text, or the file at a Path, guessing whatever is not given. Raises Unreadable.

    A file's list takes the file's name. The notes include those of `WordList.notes`.
    """
    reading = read_entries(source, language, columns)
    return replace(reading, notes=reading.notes + reading.word_list.notes())


def read_entries(source: str | Path, language: ListLanguage | None = None, columns: Columns | None = None) -> Reading:
    """As `read_list`, with only the notes about the reading itself."""
    if isinstance(source, Path):
        return read_source(from_file(source), source.stem, language, columns)
    return read_source(from_text(source), "", language, columns)


def read_source(
    source: Source, name: str, language: ListLanguage | None = None, columns: Columns | None = None
) -> Reading:
    """As `read_entries`, from rows that are already in memory."""
    layout = find_layout(source, language, columns)
    notes, guessed = layout.notes, not (language or layout.language)
    sample = layout.items[:: len(layout.items) // _SAMPLE + 1]
    language = language or layout.language or guess_language(bare(item.word) for item in sample)
    found: dict[object, tuple[int, Entry]] = {}
    bullet = _BULLET if _has_bullets(sample, language) else ""
    for item in layout.items:
        for entry in _entries(item, language, layout.verbatim, bullet, notes):
            if layout.verbatim:
                found[len(found)] = item.line, entry
            else:
                _merge(found, item.line, entry, notes)
        if len(found) > MAX_ENTRIES:
            raise too_many_entries()
    if not found:
        raise no_words(notes)
    if guessed:
        notes.insert(0, _guess_note(language))
    word_list = WordList(name, language, tuple(entry for _line, entry in found.values()))
    return Reading(word_list, notes, layout.columns, [line for line, _entry in found.values()])


def no_words(notes: list[str]) -> Unreadable:
    return Unreadable(" ".join([_("no words were found."), *notes[-1:]]).rstrip("."))


def _has_bullets(items: list[Item], language: ListLanguage) -> bool:
    """Whether a leading "o" is a bullet. In some languages it is an article, or begins a phrase."""
    texts = [text for item in items if (text := bare(item.word)).startswith(_BULLET)]
    return language is ListLanguage.ENGLISH or (len(texts) > 1 and without_article(texts[0], language) == texts[0])


def _entries(item: Item, language: ListLanguage, verbatim: bool, bullet: str, notes: list[str]) -> list[Entry]:
    if not verbatim and is_sentence(item.word) and not item.meaning:
        note = _("Line {line}: “{text}” was left out, because it is a sentence. To keep it, take off its full stop.")
        notes.append(note.format(line=item.line, text=excerpt(item.word)))
        return []
    text, entries = bare(item.word).removeprefix(bullet), []
    for spelling in [item.word] if verbatim else _alternatives(text, language):
        try:
            entries.append(make_entry(spelling, item.meaning, language))
        except Unreadable as refusal:
            reason = refusal if spelling else _("“{text}” has no word in it.").format(text=excerpt(item.word))
            notes.append(_("Line {line} was left out: {reason}").format(line=item.line, reason=reason))
    return entries


def _alternatives(text: str, language: ListLanguage) -> list[str]:
    """Both words of "busy/business". But "el/la guía" and "amigo/a" are one entry each."""
    if len(text) > MAX_SPELLING or not _ALTERNATIVES.search(text):
        return [text]
    word = without_article(text, language)
    if CONVENTIONS[language].endings and not _ALTERNATIVES.search(OTHER_ENDING.sub("", word)):
        return [text]
    parts = [bare(part) for part in _ALTERNATIVES.split(text)]
    return parts if all(part and not any(map(str.isdigit, part)) for part in parts) else [text]


def _merge(found: dict[object, tuple[int, Entry]], line: int, entry: Entry, notes: list[str]) -> None:
    """Adds the entry, unless it repeats another. "March" and "march" are two entries if they have two meanings."""
    key = entry.spelling.lower().replace("’", "'")
    first_line, first = found.setdefault(key, (line, entry))
    if entry.meaning in ("", first.meaning):
        return
    if not first.meaning:
        found[key] = first_line, replace(first, meaning=entry.meaning)
    elif entry.spelling != first.spelling:
        found.setdefault(entry, (line, entry))
    else:
        note = _("Line {line}: “{text}” is also on line {first}, whose meaning was kept.")
        notes.append(note.format(line=line, text=entry.spelling, first=first_line))


def _guess_note(language: ListLanguage) -> str:
    if language is ListLanguage.OTHER:
        note = _("The language was guessed not to be one of these: {languages}. If it is, choose it.")
        return note.format(languages=", ".join(known.label for known in LANGUAGES.values()))
    note = _("The language was guessed to be {language}. If it is not, choose the language.")
    return note.format(language=language.label)
