import gettext

import pytest

import translations

CODE = """
# Translators: a verb.
OPEN = N_("&Open")

def say(count, table):
    _(table["key"])
    pgettext("key", "Home")
    ngettext("{count} word", "{count} words", count)
    return f"{_('Hello, {name}')}"
"""
GERMAN = {
    'msgid "&Open"\nmsgstr ""': 'msgid "&Open"\nmsgstr "Ö&ffnen"',
    'msgid "Home"\nmsgstr ""': 'msgid "Home"\nmsgstr "Pos1"',
    'msgstr[0] ""\nmsgstr[1] ""': 'msgstr[0] "{count} Wort"\nmsgstr[1] "{count} Wörter"',
    'msgid "Hello, {name}"\nmsgstr ""': 'msgid "Hello, {name}"\nmsgstr "Hallo, {name}"',
}


class Project:
    def __init__(self, folder):
        self.folder, self.locale = folder, folder / "locale"
        self.code, self.po = folder / "app.py", translations.po_path("de", self.locale)
        self.code.write_text(CODE)

    def run(self, *arguments):
        return translations.main(list(arguments), self.folder, self.locale)

    def change(self, path, old, new):
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    def compiled(self):
        with self.po.with_suffix(".mo").open("rb") as file:
            return gettext.GNUTranslations(file)


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path)
    assert project.run("--new", "de") == 0
    for old, new in GERMAN.items():
        project.change(project.po, old, new)
    assert project.run() == 0
    return project


def test_the_shipped_catalogues_are_whole_and_up_to_date(capsys):
    assert translations.main(["--check"]) == 0, capsys.readouterr()


def test_a_whole_catalogue_passes_and_compiles(project):
    assert project.run("--check") == 0
    german = project.compiled()
    assert german.pgettext("key", "Home") == "Pos1"
    assert german.ngettext("{count} word", "{count} words", 2) == "{count} Wörter"
    assert german.gettext("Hello, {name}") == "Hallo, {name}"
    assert '#. a verb.\n#: app.py\nmsgid "&Open"' in project.po.read_text(encoding="utf-8")


def test_moving_a_message_down_its_file_changes_nothing(project):
    before = project.po.read_bytes(), project.po.with_suffix(".mo").read_bytes()
    project.code.write_text("\n\n" + CODE)
    project.run()
    assert (project.po.read_bytes(), project.po.with_suffix(".mo").read_bytes()) == before


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Pos1", "", "not translated"),
        ('msgctxt "key"', '#, fuzzy\nmsgctxt "key"', "fuzzy"),
        ("Hallo, {name}", "Hallo, {Name}", "wrong placeholder"),
        ("Hallo, {name}", "Hallo", "wrong placeholder"),
        ("Hallo, {name}", "Hallo, {name", "wrong placeholder"),
        ("Hallo, {name}", "Hallo, {name:d}", "wrong placeholder"),
        ("{count} Wort", "Ein Wort", "wrong placeholder"),
        ("{count} Wörter", "", "wrong plural forms"),
        ("Ö&ffnen", "Öffnen", "wrong mnemonic"),
        ("Pos1", "&Pos1", "wrong mnemonic"),
        ("Pos1", "Anfang", "letterfield.mo is stale"),
        ("(n != 1)", "(n > 1)", "letterfield.mo is stale"),
        ('"Hallo, {name}"', '"Hallo, {name}"\n\n#~ msgid "Old"\n#~ msgstr "Alt"', "no longer in the source"),
    ],
)
def test_a_fault_in_the_catalogue_fails_the_check(project, capsys, old, new, fault):
    project.change(project.po, old, new)
    capsys.readouterr()
    assert project.run("--check") == 1
    assert f"de: {fault}" in capsys.readouterr().out


def test_a_reworded_message_fails_the_check_until_it_is_translated_again(project, capsys):
    project.change(project.code, "Hello, {name}", "Hello, {name}!")
    assert project.run("--check") == 1
    said = capsys.readouterr().out
    assert "not in the catalogue: 'Hello, {name}!'" in said
    assert "no longer in the source: 'Hello, {name}'" in said
    project.run()
    assert project.run("--check") == 1
    assert "fuzzy" in capsys.readouterr().out
    assert "Hallo, {name}" in project.po.read_text(encoding="utf-8")


def test_a_translation_that_would_raise_is_not_compiled(project):
    project.change(project.po, "Hallo, {name}", "Hallo, {Name}")
    project.run()
    assert project.compiled().gettext("Hello, {name}") == "Hello, {name}"


@pytest.mark.parametrize("contents", [None, b"", b"rubbish" * 9])
def test_a_missing_or_damaged_mo_fails_the_check(project, contents):
    mo = project.po.with_suffix(".mo")
    mo.unlink() if contents is None else mo.write_bytes(contents)
    assert project.run("--check") == 1


def test_what_cannot_be_done_is_said_and_loses_nothing(project, capsys):
    assert project.run("it") == project.run("--new", "qqq") == 2
    project.change(project.po, 'msgstr "Pos1"', 'msgtsr "Pos1"')
    broken = project.po.read_bytes()
    assert project.run() == 2
    assert project.po.read_bytes() == broken
    project.code.write_text('_(f"Hello, {name}")')
    assert project.run() == 2
    said = capsys.readouterr().err
    assert all(cause in said for cause in ("--new", "“qqq”", "letterfield.po", "app.py, line 1"))
