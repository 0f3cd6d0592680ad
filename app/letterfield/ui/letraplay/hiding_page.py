"""One player hides their words."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _, ngettext
from letterfield.drawing.examples import examples
from letterfield.drawing.theme import PLAYER_ROLES, Role
from letterfield.letraplay.editor import Editor
from letterfield.letraplay.faults import Fault
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.play.hiding import HidingTable
from letterfield.ui.game.accent_keys import AccentKeys
from letterfield.ui.game.sidebar import BoardWithSidebar, with_home_button
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import Card, column, row
from letterfield.ui.kit.buttons import ENTER, Button
from letterfield.ui.kit.chips import Chip, Chips
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.letraplay.hiding_grid import Edit, HidingGrid
from letterfield.ui.letraplay.readings import HidingReading
from letterfield.ui.letraplay.reminders import Shapes, letter_keys
from letterfield.ui.shell.keys import ARROWS, typed
from letterfield.ui.shell.stage import Action, Page, Stage

_FIXES = 4


class HidingPage(Page):
    def __init__(self, stage: Stage, table: HidingTable, done: Action, home: Action) -> None:
        super().__init__(stage.look)
        look, seat, rules = stage.look, table.seat.number, table.rules
        self._stage, self._table, self._seat, self._rules, self._done = stage, table, seat, rules, done
        self._editor = Editor(rules, table.pieces).finished()
        self._undone: list[Editor] = []
        self._before_drag: Editor | None = None
        self._warning = ""
        self._fix_actions: list[Action] = []

        self.grid = HidingGrid(look, seat, self._editor, self._edit)
        expose(HidingReading(self.grid))
        self._banner = Banner(look)
        self._chips = Chips(look, seat, rows=1)
        self._missing = caption(look, align=Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.message = Label(look, lines=3, size=16)
        self._fixes = [Button(look, "", partial(self._fix, index), height=36, size=14) for index in range(_FIXES)]
        self._bend = Button(look, _("Bend here"), lambda: self._edit(Editor.bent), height=36, size=14)
        self._remove = Button(look, _("Remove"), lambda: self._edit(Editor.removed), height=36, size=14)
        self.fill_button = Button(look, _("Fill the rest for me"), self._fill_in, height=46)
        self._clear = Button(look, _("Start again"), lambda: self._edit(lambda _old: Editor(rules)), height=46)
        self.done_button = Button(look, _("Done"), self._hand_in, height=46, size=17)
        self._lay_out(home)
        self.setFocusProxy(self.grid)
        AccentKeys(self, self.grid, rules.language, self._word_in_typing)
        self.refresh()

    def _lay_out(self, home: Action) -> None:
        look, rules = self.look, self._rules
        checklist = column(
            look,
            row(look, (heading(look, _("Your words")), 2), (self._missing, 3)),
            self._chips,
            None,
            self.message,
            None,
            row(look, *self._fixes, None, self._bend, self._remove, gap=6),
            gap=6,
            pad=(16, 14),
        )
        spacing = _("Words go right or down, and never touch, not even at a corner. A trap is one letter on its own.")
        shapes = column(
            look,
            heading(look, _("Shapes at level {level}").format(level=rules.level), size=16),
            (Shapes(look, rules, self._seat), 1),
            caption(look, spacing, size=13, lines=4),
            gap=6,
            pad=(16, 14),
        )
        keys = letter_keys(look, rules.language, self._type, lambda: self._edit(Editor.erased))
        side = column(
            look,
            with_home_button(self._stage, self._banner, home, self._table.vocabulary),
            (Card(look, checklist), 1),
            row(
                look,
                (Card(look, shapes), 1),
                Card(look, column(look, None, keys, None, gap=0, pad=(16, 16)), width=330),
            ),
            row(look, (self.fill_button, 3), (self._clear, 2), (self.done_button, 3), gap=8),
        )
        self.setLayout(row(look, BoardWithSidebar(look, self.grid, side)))

    def notice_area(self) -> QRect:
        return self.area_of(self.message)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, editor = event.key(), self._editor
        letter = self._rules.language.fold(typed(event))
        if key in ARROWS:
            shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not editor.typing
            self._edit(lambda now: now.shifted(ARROWS[key]) if shift else now.arrow(ARROWS[key]))
        elif key in ENTER and not editor.selected and self._table.complete:
            self._hand_in()
        elif key in ENTER:
            self._edit(Editor.reopened if editor.selected and not editor.typing else Editor.finished)
        elif key == Qt.Key.Key_Space:
            self._edit(Editor.finished if editor.typing else Editor.bent)
        elif key == Qt.Key.Key_Escape:
            self._stop_typing()
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._edit(Editor.erased if key == Qt.Key.Key_Backspace else Editor.removed)
        elif self._rules.language.spells(letter):
            for each in letter:
                self._type(each)
        elif letter and letter.isprintable():
            foreign = _("Your keyboard is typing another alphabet. Switch it, or click the letters below.")
            signs = _("Only letters go on the grid: no hyphens, numbers or signs.")
            self._warning = foreign if letter.isalpha() else signs
            self.refresh()
        else:
            super().keyPressEvent(event)

    def commands(self) -> dict[str, Action]:
        return {"take-back": lambda: self._set(self._undone.pop())} if self._undone else {}

    def _word_in_typing(self) -> str:
        piece = self._editor.selected
        return piece.letters if piece and self._editor.typing else ""

    def _type(self, letter: str) -> None:
        self._edit(lambda editor: editor.typed(letter))

    def _edit(self, change: Edit) -> None:
        self.grid.setFocus()
        before = self._before_drag or self._editor
        try:
            after = change(self._editor)
        except Refusal as refusal:
            self._warning = str(refusal)
            self.refresh()
            return
        # A whole drag is undone as one step.
        self._before_drag = before if self.grid.dragging else None
        if not self.grid.dragging and after.pieces != before.pieces:
            self._undone.append(before)
        self._set(after)

    def _set(self, editor: Editor) -> None:
        self._editor, self._warning = editor, ""
        self._table.set_pieces(editor.pieces)
        self.refresh()
        self._stage.changed.emit()

    def refresh(self) -> None:
        draft, rules, editor = self._table.draft, self._rules, self._editor
        faults = self._table.faults(editor.selected if editor.typing else None)
        faulty = frozenset(fault.piece for fault in faults if fault.piece)
        ready = self._table.complete and not faults
        self.grid.show_editor(editor, faulty)
        self._banner.set_text(
            self._seat, _("{name}, hide your words").format(name=self._table.seat.name), self._instruction(ready)
        )
        traps = self._table.traps_wanted
        chips = [
            Chip(self._written(pieces[index].text), pieces[index] in faulty, round_)
            if index < len(pieces)
            else Chip(None, False, round_)
            for pieces, wanted, round_ in ((draft.words, rules.words, False), (draft.traps, traps, True))
            for index in range(wanted)
        ]
        self._chips.show_chips(chips)
        self._missing.set_text(self._still_missing(draft, len(faulty)), Role.GOOD if ready else Role.MUTED)
        fault = next((fault for fault in faults if fault.piece == editor.selected), faults[0] if faults else None)
        self._show_message(fault, faults, draft)
        self._bend.setEnabled(editor.selected in draft.words)
        self._remove.setEnabled(editor.selected is not None)
        self._clear.setEnabled(bool(editor.pieces))
        self.fill_button.setEnabled(not self._table.complete)
        self.done_button.set_fill(PLAYER_ROLES[self._seat] if ready else None)

    def _written(self, word: str) -> str:
        return self._table.vocabulary.spelling(word) if self._rules.friendly else word

    def _respelt(self, text: str) -> str:
        return self._table.vocabulary.respell(text) if self._rules.friendly else text

    def _instruction(self, ready: bool) -> str:
        if self._editor.typing:
            return _("The right and down arrow keys turn the word. Enter finishes it.")
        if self._editor.selected:
            return _("Drag it to move it. Pull its last letter, or use Bend here, to reshape it.")
        if (
            not ready
            and len(self._table.draft.words) >= self._rules.words
            and len(self._table.draft.traps) < self._table.traps_wanted
        ):
            return _("Now a trap: click a free square, and type just one letter.")
        return _("All hidden. Press Done when you are happy.") if ready else _("Click a square and type a word.")

    def _still_missing(self, draft: HiddenSheet, faulty: int) -> str:
        words, traps = self._rules.words - len(draft.words), self._table.traps_wanted - len(draft.traps)
        counts = (
            (words, ngettext("{count} more word", "{count} more words", words)),
            (traps, ngettext("{count} more trap", "{count} more traps", traps)),
            (faulty, ngettext("{count} to put right", "{count} to put right", faulty)),
        )
        parts = [phrase.format(count=count) for count, phrase in counts if count > 0]
        return ", ".join(parts) or _("Ready")

    def _show_message(self, fault: Fault | None, faults: list[Fault], draft: HiddenSheet) -> None:
        piece = self._editor.selected
        fixes: list[tuple[str, Action]] = []
        if self._warning:
            self.message.set_text(self._respelt(self._warning), Role.WARNING)
        elif fault and (fault.refusal.rule == "L4" or not self._editor.typing):
            reasons = dict.fromkeys(str(each.refusal) for each in (fault, *faults))
            self.message.set_text(self._respelt("\n".join(list(reasons)[:3])), Role.WARNING)
            fixes = self._fixes_for(fault)
        elif piece and piece in draft.words and self._rules.friendly:
            self.message.set_text(self._about(piece, draft), Role.MUTED)
        else:
            self.message.set_text(self._allowed_in_words(), Role.MUTED)
        announce(self, self.message.text() if self._warning or fixes else "")
        self._fix_actions = [action for _label, action in fixes]
        for index, button in enumerate(self._fixes):
            button.setVisible(index < len(fixes))
            if index < len(fixes):
                button.set_label(fixes[index][0])
        self._bend.setVisible(len(fixes) < 3)

    def _allowed_in_words(self) -> str:
        rules = self._rules
        allowed = _("Words have four letters or more; one may have three. No names. {verb} is fine, but not {form}.")
        if self._table.vocabulary.word_list:
            allowed = _("Hide words from the word bank. Spaces, hyphens and articles take no square.")
        elif rules.short_words:
            allowed = _("Words have three letters or more. No names. {verb} is fine, but not {form}.")
        verb, *forms = examples(rules.language).verb
        lines = [allowed.format(verb=verb, form=forms[-1])]
        if not rules.friendly:
            lines.append(_("The Strict referee does not check your spelling, and a misspelt word loses."))
        return "\n".join(lines)

    def _about(self, word: Piece, draft: HiddenSheet) -> str:
        if fault := next((fault for fault in self._table.faults() if fault.piece == word), None):
            return self._respelt(str(fault.refusal))
        if meaning := self._table.vocabulary.meaning(word.text):
            return _("{word}: {meaning}").format(word=self._written(word.text), meaning=meaning)
        own = draft.is_house_word(word) and not self._table.vocabulary.is_personal(word.letters)
        fine = _("{word} is a house word.") if own else _("{word} is a good word.")
        return fine.format(word=self._written(word.text))

    def _fixes_for(self, fault: Fault) -> list[tuple[str, Action]]:
        word = fault.piece
        if word is None or not self._rules.friendly or fault.refusal.code not in ("unknown-word", "refused-word"):
            return []
        fixes: list[tuple[str, Action]] = [
            (
                _("Try {word}").format(word=self._written(other)),
                partial(self._edit, partial(Editor.respelt, piece=word, word=other)),
            )
            for other in self._table.vocabulary.suggestions(word.text, limit=2)
        ]
        if fault.refusal.code == "unknown-word":
            fixes.append((_("Keep as a house word"), partial(self._declare, word.text)))
        return fixes

    def _fix(self, index: int) -> None:
        self._fix_actions[index]()

    def _declare(self, word: str) -> None:
        self._table.declare_house_word(word)
        self._edit(lambda editor: editor)

    def _stop_typing(self) -> None:
        self._edit(lambda editor: editor.at(editor.cursor))

    def _fill_in(self) -> None:
        self._stop_typing()
        self._edit(lambda editor: replace(editor, pieces=self._table.filled()).finished())

    def _hand_in(self) -> None:
        self._stop_typing()
        try:
            if self._table.hand_in():
                self._done()
                return
        except Refusal as refusal:
            self._warning = str(refusal)
        if not self._warning and not self._table.faults():
            self._warning = _("Not yet: you need {missing}.").format(missing=self._still_missing(self._table.draft, 0))
        self.refresh()
