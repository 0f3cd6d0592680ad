import ctypes
import plistlib
from types import SimpleNamespace

import pytest

from letterfield.core import i18n, system_language
from letterfield.core.i18n import _, current_language, set_language

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def system(monkeypatch):
    def system(platform="linux", **variables):
        for name in VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))
        monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform=platform))
        set_language("")
        return current_language()

    return system


@pytest.mark.parametrize(
    ("variables", "spoken"),
    [
        ({}, "en"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "fr_CA"}, "fr"),
        ({"LANG": "fr_FR@euro"}, "fr"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "es_ES", "LC_MESSAGES": "fr_FR"}, "fr"),
        ({"LANG": "es_ES", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "ja:fr", "LC_ALL": "es_ES"}, "fr"),
        ({"LANGUAGE": "en_GB:fr"}, "en"),
        ({"LANGUAGE": "ES-419"}, "es"),
        ({"LANGUAGE": "::../fr:_:@"}, "en"),
    ],
)
def test_the_language_follows_the_environment(system, variables, spoken):
    assert system(**variables) == spoken


def test_a_chosen_language_comes_first_unless_the_app_lacks_it(system):
    system(LANGUAGE="fr")
    for chosen, spoken in (("es", "es"), ("en", "en"), ("ja", "fr"), ("../es", "fr"), ("", "fr")):
        set_language(chosen)
        assert current_language() == spoken


def test_windows_is_asked_for_its_display_languages(system, monkeypatch):
    def answer(_flags, _count, names, size):
        text = "ja-JP\0es-MX\0en-US\0\0"
        names[: len(text)], size.contents.value = text, len(text)
        return 1

    kernel = SimpleNamespace(GetUserPreferredUILanguages=answer)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system("win32") == "es"
    assert system("win32", LANGUAGE="fr") == "fr"


def test_macos_preferences_are_read(system, monkeypatch, tmp_path):
    monkeypatch.setattr(system_language, "_MAC_PREFERENCES", tmp_path / "preferences.plist")
    assert system("darwin") == "en"
    preferences = plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "fr-CA", "en"]}, fmt=plistlib.FMT_BINARY)
    for contents, spoken in ((preferences, "fr"), (preferences[:30], "en"), (b"<?xml <", "en")):
        (tmp_path / "preferences.plist").write_bytes(contents)
        assert system("darwin") == spoken


def test_numbers_take_the_separators_of_the_language():
    message = "{count:,} of {mean:.1f} in {file}"
    assert _(message).format(count=12345, mean=2.5, file="a,b.c") == "12,345 of 2.5 in a,b.c"
    set_language("fr")
    assert _(message).format(count=12345, mean=2.5, file="a,b.c") == "12\xa0345 of 2,5 in a,b.c"


def test_the_empty_message_is_not_the_catalogues_header():
    set_language("es")
    assert _("") == ""


def test_each_language_has_a_name_of_its_own():
    names = {code: i18n.own_name(code) for code in i18n.available_languages()}
    assert names.items() >= {"en": "English", "es": "Español", "fr": "Français"}.items()
    assert len(set(names.values())) == len(names)
