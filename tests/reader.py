"""Someone at a window in any language, who is told in English what to click."""

import re

from letterfield.ui.kit.buttons import Button
from person import Person

_PLACEHOLDER = re.compile(r"\{[^}]*\}")


class Reader(Person):
    def __init__(self, window, catalogue=()):
        super().__init__(window)
        self._pairs = [(one.id, one.string) for one in catalogue if one.id and one.string and not one.pluralizable]

    def in_english(self, text):
        """Every English text of which this may be the translation, and the text itself."""
        exact = [english for english, translated in self._pairs if translated == text]
        for english, translated in () if exact else self._pairs:
            pieces = _PLACEHOLDER.split(translated)
            if (
                len(pieces) > 1
                and pieces[0] in text
                and (fit := re.fullmatch("(.+)".join(map(re.escape, pieces)), text))
            ):
                for field, value in zip(_PLACEHOLDER.findall(translated), fit.groups(), strict=True):
                    english = english.replace(field, self.in_english(value)[0] if value != text else value)
                exact.append(english)
        return [*exact, text]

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
        """The label of a menu's item is given whole, with its &."""
        wording = dict(self._pairs)
        super().menu(*(wording.get(label, label).replace("&", "") for label in labels))
