"""The button that names the language of the words, and offers the others."""

from collections.abc import Callable, Sequence
from functools import partial

from letterfield.core.i18n import _
from letterfield.ui.kit.boxes import column, row
from letterfield.ui.kit.buttons import Button, DropDown
from letterfield.ui.kit.form import Form
from letterfield.ui.kit.label import caption, heading
from letterfield.ui.shell.stage import Stage


def language_name(code: str) -> str:
    """A language's name for itself. The code is as a result or a word list has it, and so may be of no language."""
    from letterfield.lexicon import LANGUAGES

    return LANGUAGES[code].name if code in LANGUAGES else _("Other")


def language_in_words(code: str) -> str:
    # Translators: {language} is a language's name for itself, such as English or Español.
    return _("Words: {language}").format(language=language_name(code))


def offer_languages(stage: Stage, shown: str, chosen: Callable[[str], object], among: Sequence[str] = ()) -> None:
    """Opens a panel of the languages `among`, or else of all that can be played in. `chosen` is called with a code."""
    from letterfield.lexicon import LANGUAGES

    look, close = stage.look, stage.close_panel
    buttons = {
        code: Button(look, language_name(code), partial(close, partial(chosen, code)), height=46, size=17)
        for code in among or LANGUAGES
    }
    for code, button in buttons.items():
        button.setCheckable(True)
        button.setChecked(code == shown)
    title = heading(look, _("The language of the words"), size=24)
    about = caption(look, "" if among else _("The menus and the help keep their own language."), size=13, lines=2)
    foot = row(look, (about, 1), Button(look, _("Cancel"), close))
    card = Form(look, column(look, title, column(look, *buttons.values(), gap=6), foot, pad=(28, 22)), width=460)
    card.setAccessibleName(title.text())
    card.start = buttons.get(shown) or next(iter(buttons.values()))
    stage.open_panel(card)


class LanguagePicker(DropDown):
    """Calls `chosen` with a language's code. With `in_full`, it says that the language is that of the words."""

    def __init__(self, stage: Stage, chosen: Callable[[str], object], *, in_full: bool = False) -> None:
        super().__init__(stage.look, action=lambda: offer_languages(stage, self._code, self._choose, self._among))
        self._chosen, self._in_full = chosen, in_full
        self._code = ""
        self._among: Sequence[str] = ()

    def show_language(self, code: str, among: Sequence[str] = ()) -> None:
        self._code, self._among = code, among
        self.set_label(language_in_words(code) if self._in_full else language_name(code))
        self.setAccessibleName(language_in_words(code))

    def _choose(self, code: str) -> None:
        self.setFocus()
        self._chosen(code)
