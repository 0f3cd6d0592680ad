import json
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRect, QTimer
from PySide6.QtGui import QDesktopServices, QPageRanges, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QWidget

import teacher
from games import STRICT, WORDS, letraplay, sheet, wordspot
from letterfield.lexicon.language import SPANISH
from letterfield.lexicon.personal import PersonalList
from letterfield.paper.order import Kind, Order, Paper, finish
from letterfield.paper.planning import plan
from letterfield.ui.kit.label import Label
from letterfield.ui.printing import panel as panel_module
from letterfield.ui.printing import printer as printer_module
from letterfield.ui.printing.panel import PrintPanel, open_print_panel
from letterfield.ui.printing.printer import printing
from letterfield.ui.words import list_files
from letterfield.ui.words.list_picker import ListPicker
from paper import pdfs
from paper.lists import FRENCH, listed
from person import CTRL, Key

# Windows and macOS say this when no printer is installed.
pytestmark = pytest.mark.qt_log_ignore("Cannot be used on non-native printers", extend=True)
KINDS = ["This game", "Letraplay sheets", "WordSpot set", "Rules", "Class pack", "Word puzzles"]


@pytest.fixture
def out(tmp_path, monkeypatch):
    """Where the file dialog says to save."""
    monkeypatch.setattr(panel_module, "choose_file", lambda *arguments, **options: tmp_path / "out.pdf")
    return tmp_path / "out.pdf"


@pytest.fixture
def opened(launch, qtbot):
    def opened(game=None, mine=None, **options):
        person = launch(game, **options)
        window = person.window
        if mine:
            window.profile.words.set(PersonalList(mine))
        open_print_panel(window.stage, window.profile, window.session.record if game else None)
        (panel,) = person.visible(PrintPanel)

        def rest():
            qtbot.waitUntil(lambda: not panel.busy, timeout=30_000)

        rest()
        return person, panel, rest

    return opened


def fill_in(person, field, text):
    person.click(person.at(field))
    person.press(Key.Key_A, modifiers=CTRL)
    person.type(text)


def pick(person, name):
    (picker,) = person.visible(ListPicker)
    person.click(person.at(picker))
    teacher.pick(person, name)


def paste(person, panel, text):
    person.click(person.at(panel.options.words.editor))
    QApplication.clipboard().setText(text)
    person.press(Key.Key_A, Key.Key_V, modifiers=CTRL)


def test_a_lesson_by_keyboard_alone(opened, out):
    person, panel, rest = opened()
    person.choose("Class pack")
    person.tab_to("Word puzzles")
    person.press(Key.Key_Tab)
    QApplication.clipboard().setText("went\nice-cream\ntree\nlamp\nfish\nmoon\nox")
    person.press(Key.Key_V, modifiers=CTRL)
    person.tab_to("Fewer")
    person.press(Key.Key_Tab)
    person.type("2")
    person.choose("Quick game")
    person.press(Key.Key_Tab, Key.Key_Tab)
    person.type("<b>Année 4")
    person.choose("More options")
    person.choose("Letter")
    # Straight away, before the preview has caught up.
    person.choose("Save as PDF")
    rest()
    pages = pdfs.read(out)
    assert (len(pages), pages[0].size) == (7, (612, 792))
    assert all(text in pages[1].text for text in ("<b>Année 4", "Quick", "ice-cream"))
    assert all(word in panel.notes.editor.toPlainText() for word in ("ox", "went, ice-cream"))
    assert "Saved as out.pdf" in person.reads()
    person.press(Key.Key_Escape)
    assert not person.window.stage.panels


@pytest.mark.parametrize("size", [(1280, 660), (960, 495), (1920, 1080)])
def test_every_kind_fits_the_window(opened, size):
    person, panel, rest = opened(letraplay(), size=size)
    for button in (*KINDS, "More options", "Class pack", "More options"):
        person.click(button)
        rest()
        assert "Page 1 of" in person.reads()
        assert person.window.stage.rect().contains(panel.geometry())
        for widget in person.visible(QWidget):
            if isinstance(widget, Label):
                assert widget.shown_text() == widget.text()
            if widget.focusPolicy():
                assert panel.rect().contains(QRect(widget.mapTo(panel, widget.rect().topLeft()), widget.size()))


def test_the_preview_does_not_depend_on_a_secret(opened):
    def previews(hidden):
        person, panel, _rest = opened(letraplay(sheets=(hidden, hidden)))
        pictures = []
        for _page in range(4):
            pictures.append(panel.preview.view.grab().toImage())
            assert "CATTLE" not in person.every_string()
            person.press(Key.Key_PageDown)
        return pictures

    one, other = previews(sheet()), previews(sheet(("FISH A1 A2 A3 A4", *WORDS[1:])))
    assert one == other
    assert one[0] != one[2]


def test_answers_show_only_when_asked_for(opened):
    person, panel, rest = opened()
    person.click("Word puzzles")
    rest()
    person.click("Previous page")

    def changes_with_the_seed():
        before = panel.preview.view.grab().toImage()
        person.click("Shuffle")
        rest()
        return panel.preview.view.grab().toImage() != before

    assert not changes_with_the_seed()
    person.click("Show answers")
    assert changes_with_the_seed()


def test_words_come_from_my_words_or_a_file(opened, out, tmp_path, monkeypatch):
    person, _panel, rest = opened(mine={"ZORB": "a ball, to roll in", "WORD": ""})
    person.click("Word puzzles")
    pick(person, "Added words")
    person.click("Save as PDF")
    rest()
    assert all(text in pdfs.read(out)[0].text for text in ("2 words to find", "a ball, to roll in"))
    path = tmp_path / "list.csv"
    monkeypatch.setattr(list_files, "choose_file", lambda *arguments: path)
    path.write_text("word;meaning\r\nthé;tea\r\n", encoding="utf-16")
    person.click("Load a list")
    rest()
    person.click("Save as PDF")
    rest()
    assert "thé tea" in pdfs.read(out)[0].text
    path.unlink()
    person.click("Load a list")
    rest()
    assert "there is no such file" in person.reads()


def test_nothing_is_printed_from_unusable_options(opened):
    person, panel, rest = opened()
    person.click("Class pack")
    for field, bad, cause, good in (
        (panel.options.count.field, "0", "1 to 1,000", "2"),
        (panel.options.words.editor, "123", "no words", "tree"),
    ):
        fill_in(person, field, bad)
        rest()
        assert cause in person.reads()
        assert not person.button("Print…").isEnabled()
        fill_in(person, field, good)
        rest()
        assert person.button("Print…").isEnabled()


@pytest.mark.parametrize("how", ["Cancel", "Escape", "Close"])
def test_a_long_job_shows_progress_and_can_be_stopped(opened, out, qtbot, how):
    person, panel, rest = opened()
    fill_in(person, panel.options.count.field, "300")
    rest()
    person.click("Save as PDF")
    qtbot.waitUntil(lambda: panel.progress.value() > 0, timeout=30_000)
    assert panel.progress.isVisible()
    if how == "Escape":
        person.press(Key.Key_Escape)
    else:
        person.click(how)
    assert ("Nothing was saved" in person.reads()) == (how != "Close")
    assert not list(out.parent.iterdir())


def test_an_unwritable_path_is_explained(opened, out):
    person, _panel, rest = opened()
    out.mkdir()
    person.click("Save as PDF")
    rest()
    assert "out.pdf: it is a folder" in person.reads()
    person.click("OK")
    assert person.button("Save as PDF").isEnabled()


def test_print_keeps_to_the_pages_chosen_in_the_dialog(opened, out, monkeypatch):
    def choose(dialog):
        dialog.printer().setOutputFileName(str(out))
        dialog.printer().setPageRanges(QPageRanges.fromString("2-3"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", choose)
    person, _panel, rest = opened()
    person.click("Print…")
    rest()
    assert ["2 / 4" in page.text for page in pdfs.read(out)] == [True, False]


def test_a_printer_with_other_paper_gets_whole_pages(qapp, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printer.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    pack = finish(plan(Order(Kind.LETRAPLAY, Paper.A4, count=1, large=True)))
    finish(printing(pack, printer, [0, 1, 2]))
    pages = pdfs.read(tmp_path / "printer.pdf")
    assert [page.size for page in pages] == [(612, 792), (792, 612), (792, 612)]
    assert all(f"{number} / 3" in page.text for number, page in enumerate(pages, 1))


def test_the_file_for_preview_is_whole_before_the_next_event(opened, out, monkeypatch):
    seen = []

    def open_in_preview(dialog):
        dialog.printer().setOutputFileName(str(out))
        seen.append(dialog.printer().docName())
        QTimer.singleShot(0, lambda: seen.append(out.exists()))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", open_in_preview)
    person, panel, rest = opened()
    fill_in(person, panel.options.title, "Week 3/4")
    rest()
    person.click("Print…")
    person.wait_for(lambda: len(seen) == 2)
    assert seen == ["Week 3-4", True]


def test_windows_print_to_file_goes_to_the_printer_on_one_side(opened, monkeypatch, tmp_path):
    sent = []

    def choose(dialog):
        dialog.printer().setOutputFileName("FILE:")
        dialog.printer().setDuplex(QPrinter.DuplexMode.DuplexLongSide)
        return 1

    def spool(_pack, printer, _indices):
        sent.append(printer.duplex())
        yield 1

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(QPrintDialog, "exec", choose)
    monkeypatch.setattr(panel_module, "printing", spool)
    person, _panel, rest = opened()
    person.click("Print…")
    rest()
    assert (sent, list(tmp_path.iterdir())) == ([QPrinter.DuplexMode.DuplexNone], [])


@pytest.mark.parametrize(
    ("system", "printers", "told"), [("win32", [], True), ("win32", ["A"], False), ("linux", [], False)]
)
def test_a_dialog_that_cannot_open_without_a_printer_is_explained(opened, monkeypatch, system, printers, told):
    monkeypatch.setattr(QPrintDialog, "exec", lambda _dialog: 0)
    monkeypatch.setattr(printer_module, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(printer_module, "QPrinterInfo", SimpleNamespace(availablePrinterNames=lambda: printers))
    person, _panel, rest = opened()
    rest()
    person.click("Print…")
    rest()
    assert ("No printer is installed" in person.reads()) == told


def test_a_pdf_with_dots_in_its_name_gets_the_suffix(opened, tmp_path):
    person, _panel, rest = opened()
    person.answer_file_dialog(tmp_path / "Year 4.2 spellings", lambda: person.click("Save as PDF"))
    rest()
    assert [path.name for path in tmp_path.iterdir()] == ["Year 4.2 spellings.pdf"]


@pytest.mark.parametrize("kind", ["Class pack", "Word puzzles"])
@pytest.mark.parametrize(("moves", "barred"), [([], True), (["resign"], False)])
def test_pages_with_meanings_wait_for_a_strict_game_to_end(launch, kind, moves, barred):
    person = launch(wordspot(*moves, referee=STRICT))
    person.menu("Print…")
    (panel,) = person.visible(PrintPanel)
    person.click(kind)
    assert ("Not until the game ends" in person.reads()) == barred
    assert panel.options.words.isHidden() == barred


@pytest.mark.parametrize("leaving", ["close", "quit"])
def test_the_lesson_is_remembered_and_gives_the_same_pack(opened, out, leaving):
    person, panel, rest = opened()
    person.click("Class pack")
    paste(person, panel, "pain\nchat\nmain\ncoin")
    fill_in(person, panel.options.count.field, "5")
    fill_in(person, panel.options.title, "Week 12")
    for button in ("Junior", "Shuffle", "More options", "French", "Lower-case letters", "Letter"):
        person.click(button)
    rest()
    before = panel.options.order()
    assert (before.words.language, before.junior, before.lower_case, before.count) == ("fr", True, True, 5)
    if leaving == "close":
        person.click("Close")
    else:
        person.window.close()
    person, panel, rest = opened()
    assert panel.options.order() == before
    person.click("More options")
    fill_in(person, panel.options.pupils, "2c")
    person.click("Save as PDF")
    rest()
    (page,) = pdfs.read(out)
    assert all(text in page.text for text in ("MY GAME 2C", f"Seed {before.seed}", "Week 12"))


def test_remembered_choices_that_make_no_sense_give_way_to_the_defaults(opened, home):
    choices = {"kind": "poster", "paper": "a0", "level": 7, "junior": "yes", "word_list": "gone", "title": "Kept"}
    (home / "print.json").write_text(json.dumps({"format": 1} | choices))
    order = opened()[1].options.order()
    assert (order.kind, order.level, order.junior, order.title) == (Kind.LETRAPLAY, 1, False, "Kept")


def test_a_chosen_list_keeps_its_entries_and_language_when_it_is_edited_here(opened):
    person, panel, rest = opened()
    stored = listed(FRENCH | {"=le prix": 'the "price", or a prize'}, "other")
    key = person.window.profile.lists.add(stored)
    person.click("Word puzzles")
    pick(person, "New list")
    rest()
    assert (panel.options.order().words.entries, panel.options.order().forwards) == (stored.entries, True)
    person.click(person.at(panel.options.words.editor))
    person.press(Key.Key_End, modifiers=CTRL)
    person.type("chien")
    edited = panel.options.order().words
    assert (edited.language, edited.entries[:-1], edited.entries[-1].spelling) == ("other", stored.entries, "chien")
    assert person.window.profile.word_list(key).entries == stored.entries


def test_a_chosen_language_does_not_outlast_its_words(opened):
    person, panel, _rest = opened()
    person.click("Class pack")
    paste(person, panel, "pain\nchat")
    for button in ("More options", "French", "Main options"):
        person.click(button)
    assert panel.options.order().words.language == "fr"
    paste(person, panel, "bread\nkitten")
    assert panel.options.order().words.language == "en"


def test_any_kind_of_page_is_printed_in_the_chosen_language_which_is_remembered(opened, out):
    person, panel, rest = opened()
    person.window.profile.personal(SPANISH).set(PersonalList(banned=frozenset({"GATO"})))
    for button in ("Rules", "Spanish", "Save as PDF"):
        person.click(button)
    rest()
    assert "COMIÓ" in pdfs.read(out)[0].text
    person.click("Class pack")
    assert (panel.options.order().rules.language, panel.options.order().banned) == (SPANISH, {"GATO"})
    paste(person, panel, "bread\nkitten")
    rest()
    assert person.button("English").isChecked()
    for button in ("Rules", "Close", "Print"):
        person.click(button)
    assert person.button("Spanish").isChecked()


def test_parts_can_be_left_out_and_the_saved_file_opened(opened, out, monkeypatch):
    asked = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: asked.append(url.toLocalFile()))
    person, _panel, rest = opened()
    for button in ("Class pack", "More options", "Plan", "Sheets", "Key", "Save as PDF"):
        person.click(button)
    rest()
    assert ["Word bank" in page.text for page in pdfs.read(out)] == [True]
    person.click("Open")
    assert asked == [out.as_posix()]
    assert "could not be opened" in person.reads()
    person.click("OK")
    person.click("Bank")
    rest()
    assert "none of its parts" in person.reads()


@pytest.mark.parametrize(
    ("duplex", "ranges", "both_sides", "sent"),
    [
        (QPrinter.DuplexMode.DuplexLongSide, "", True, [0, 1, 2, 3, 4, 5, 6]),
        (QPrinter.DuplexMode.DuplexNone, "", False, [0, 1, 2, 4, 6]),
        (QPrinter.DuplexMode.DuplexLongSide, "2-5", False, [1, 2, 4]),
    ],
)
def test_a_printer_gets_blank_backs_only_with_a_whole_pack_on_both_sides(
    opened, monkeypatch, duplex, ranges, both_sides, sent
):
    jobs = []
    # With no printer installed, Qt forgets the setting.
    monkeypatch.setattr(QPrinter, "setDuplex", lambda printer, mode: setattr(printer, "duplex", lambda: mode))

    def choose(dialog):
        dialog.printer().setOutputFileName("FILE:")
        dialog.printer().setDuplex(duplex)
        dialog.printer().setPageRanges(QPageRanges.fromString(ranges))
        return 1

    def spool(_pack, printer, indices):
        jobs.append((printer.duplex() is not QPrinter.DuplexMode.DuplexNone, indices))
        yield 1

    monkeypatch.setattr(QPrintDialog, "exec", choose)
    monkeypatch.setattr(panel_module, "printing", spool)
    person, panel, rest = opened()
    person.click("Class pack")
    person.click("Junior")
    fill_in(person, panel.options.count.field, "2")
    person.click("Print…")
    rest()
    assert jobs == [(both_sides, sent)]
