"""Someone at a window in any language, who is told in English what to click."""

import re
from collections import defaultdict
from functools import cache

import translations
from letterfield.core.i18n import SOURCE_LANGUAGE
from letterfield.ui.kit.buttons import Button
from person import Person

_PLACEHOLDER = re.compile(r"\{[^}]*\}")


@cache
def catalogue_of(code):
    return () if code == SOURCE_LANGUAGE else translations.read(translations.po_path(code))


class Reader(Person):
    def __init__(self, window, catalogue=()):
        super().__init__(window)
        self._pairs = [(one.id, one.string) for one in catalogue if one.id and one.string and not one.pluralizable]
        self._english, self._templates = defaultdict(list), []
        for english, translated in self._pairs:
            self._english[translated].append(english)
            if len(pieces := _PLACEHOLDER.split(translated)) > 1:
                self._templates.append((max(pieces, key=len), english, translated))

    def in_english(self, text):
        """Every English text of which this may be the translation, and the text itself."""
        if text in self._english:
            return [*self._english[text], text]
        fitting = (self._filled(text, *template) for piece, *template in self._templates if piece in text)
        return [*filter(None, fitting), text]

    def _filled(self, text, english, translated):
        fit = re.fullmatch("(.+)".join(map(re.escape, _PLACEHOLDER.split(translated))), text)
        for field, value in zip(_PLACEHOLDER.findall(translated), fit.groups() if fit else (), strict=False):
            english = english.replace(field, self.in_english(value)[0] if value != text else value)
        return fit and english

    def button(self, label):
        names = [
            (button, name)
            for button in self.visible(Button)
            for text in {button.label, button.accessibleName()}
            for name in self.in_english(text)
        ]
        found = [button for button, name in names if name == label]
        found = found or [button for button, name in names if name.startswith(label)]
        assert found, f"no button {label!r} among {[name for _button, name in names]}"
        return found[0]

    def menu(self, *labels):
        items = [[text.replace("&", "") for text in pair] for pair in self._pairs if "&" in pair[0]]
        super().menu(*(next((ours for english, ours in items if english.startswith(one)), one) for one in labels))
