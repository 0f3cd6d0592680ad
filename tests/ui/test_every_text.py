"""Every screen and printed page, in a made-up language and in each real one: no English is left, and all of it fits."""

import re
from dataclasses import replace
from functools import cache

import pytest
from PySide6.QtCore import QLocale

import pseudo_language
from letterfield.core.i18n import SOURCE_LANGUAGE, _, available_languages, set_language
from letterfield.core.work import finish
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES
from letterfield.lexicon.lexicon import Lexicon
from letterfield.lexicon.personal import Vocabulary
from letterfield.paper.order import Paper
from letterfield.paper.planning import plan
from letterfield.storage.lists.store import themed_lists
from letterfield.ui.app.qt_language import translate_qt
from letterfield.ui.kit.label import Label
from proofreader import Proofreader
from reader import catalogue_of
from sample_games import sheets
from sample_pages import every_kind
from tour import PARTS, misspelt, tour

CODES = [pseudo_language.CODE, *(code for code in available_languages() if code != SOURCE_LANGUAGE)]

# Names of people, games, keys, files and months, which no catalogue holds.
NAMES = "Letterfield Letraplay WordSpot Ada Ben Ctrl Ctrl+Enter Shift Fn pdf csv"
# These parts keep to English words, since the computer takes seconds to load each language's.
THINKING = ("lists", "computer", "progress", "messages", "wordspot")
ASCII_WORD = re.compile(r"\b(?=[A-Z]*[a-z])[A-Za-z]{2,}\b")


class InProcess:
    """Thinks in this process, which alone has the made-up language."""

    def call(self, job):
        return job()

    def kill(self):
        pass

    close = kill


class Edition:
    """The app in one language, with a proofreader."""

    def __init__(self, code, catalogue, monkeypatch):
        self.code, self.catalogue, self.words = code, catalogue, LANGUAGES.get(code, DEFAULT_LANGUAGE)
        self.proofreader, self.faults, self._data = Proofreader(monkeypatch), {}, set(_known_data())
        # Of a meaning only the definition is data: the words round it are the app's.
        monkeypatch.setattr(Lexicon, "meaning", self._noting(Lexicon.meaning, Lexicon.definition))
        for source, name in ((Lexicon, "definition"), (Vocabulary, "spelling")):
            monkeypatch.setattr(source, name, self._noting(getattr(source, name)))

    def _noting(self, look_up, data_of=None):
        def noting(*arguments):
            found = look_up(*arguments)
            if data := data_of(*arguments) if data_of else found:
                self._data |= {data, data.replace("'", "’")}
            return found

        return noting

    def note(self, place, faults):
        texts, self.proofreader.texts = self.proofreader.texts, set()
        if self.code == pseudo_language.CODE:
            faults = [*faults, *(("English", text) for text in sorted(texts) if self._has_english(text))]
        for kind, text in faults:
            # A meaning may be of any length, so it may be cut.
            if kind != "cut" or not any(len(data) > 20 and data in text for data in self._data):
                self.faults.setdefault(f"{kind}: {text}", place)

    def _has_english(self, text):
        if ASCII_WORD.search(text):
            for data in sorted((data for data in self._data if data and data in text), key=len, reverse=True):
                text = re.sub(rf"(?<!\w){re.escape(data)}(?!\w)", "", text)
        return bool(ASCII_WORD.search(text))

    def report(self):
        return "\n".join(f"{place}: {fault}" for fault, place in self.faults.items())


@cache
def _known_data():
    british = QLocale("en_GB")
    names = {
        name(number, form)
        for name, last in ((british.monthName, 12), (british.dayName, 7))
        for number in range(1, last + 1)
        for form in QLocale.FormatType
    }
    names |= {*NAMES.split(), *(language.name for language in LANGUAGES.values())}
    typed = {word.text.lower() for word in sheets(DEFAULT_LANGUAGE)[1].words}
    names |= typed | {misspelt(word) for word in typed if len(word) > 3}
    for word_list in themed_lists().values():
        names |= {word_list.name, *(text for entry in word_list.entries for text in (entry.spelling, entry.meaning))}
    return names


@pytest.fixture(params=CODES)
def edition(request, qapp, monkeypatch, tmp_path):
    code = request.param
    if code == pseudo_language.CODE:
        pseudo_language.install(tmp_path, monkeypatch)
    monkeypatch.setattr("letterfield.worker.process.ThinkingProcess", InProcess)
    set_language(code)
    yield Edition(
        code, pseudo_language.catalogue() if code == pseudo_language.CODE else catalogue_of(code), monkeypatch
    )
    set_language("")
    translate_qt()


@pytest.mark.parametrize("part", PARTS)
def test_screens(edition, part):
    words = DEFAULT_LANGUAGE if part in THINKING else edition.words
    for name, person in tour(part, edition.catalogue, words, app_language=edition.code):
        if edition.code == pseudo_language.CODE:
            edition.proofreader.listen(person)
        edition.note(name, edition.proofreader.read_screen(person))
    assert not edition.faults, edition.report()


def test_pages(edition):
    animals = themed_lists()[f"{edition.words.code}/animals"]
    for number, (name, order, indices) in enumerate(every_kind(edition.words)):
        # A4 is the narrower paper, and Letter the shorter. The made-up language, being the longest, gets both.
        for paper in Paper if edition.code == pseudo_language.CODE else [list(Paper)[number % 2]]:
            pack = finish(plan(replace(order, paper=paper, words=animals if order.takes("words") else None)))
            for index in indices:
                edition.note(f"{name} on {paper}, page {index}", edition.proofreader.read_page(pack, index))
    assert not edition.faults, edition.report()


@pytest.mark.parametrize("edition", [pseudo_language.CODE], indirect=True)
def test_the_proofreader_sees_each_kind_of_fault(edition):
    for name, person in tour("home", edition.catalogue, edition.words, app_language=edition.code):
        look = person.window.look
        texts = [_("The game is over.") * 2, _("Close"), _("Cancel"), _("Start"), "Left in English"]
        for text, (x, y) in zip(texts, [(0, 60), (0, 120), (10, 120), (1270, 60), (0, 180)], strict=True):
            label = Label(look, text)
            label.setParent(person.page)
            label.setGeometry(x, y, 130, 20)
            label.show()
        edition.note(name, edition.proofreader.read_screen(person))
        break
    kinds = sorted(fault.partition(":")[0] for fault in edition.faults)
    assert kinds == ["English", "cut", "out of its place", "overlapping"], edition.report()
