import os
import sys
from itertools import count
from unittest.mock import Mock

import pytest

from letterfield.core.i18n import set_language

# The tests, and the processes that they start, read English whatever the developer does.
os.environ["LANGUAGE"] = "en"
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The tests start hundreds of processes, and without bytecode each would compile the app afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Without a screen, Qt on Windows finds no fonts unless it is told where they are, and warns of it.
if sys.platform == "win32":
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
# On macOS it warns that its own default font, "Sans Serif", is missing.
if sys.platform == "darwin":
    os.environ.setdefault("QT_LOGGING_RULES", "qt.qpa.fonts.warning=false")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real user's settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LETTERFIELD_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("")


@pytest.fixture(autouse=True)
def same_pages_every_run(monkeypatch):
    monkeypatch.setattr("letterfield.paper.order.fresh_seed", count(1).__next__)


@pytest.fixture(autouse=True)
def speaker(monkeypatch):
    """No test makes a noise. `speaker.return_value.play` is called with the file of each sound."""
    stand_in = Mock()
    if "PySide6" in sys.modules:  # Some tests show that Qt is not needed.
        monkeypatch.setattr("letterfield.ui.shell.sound.Speaker", stand_in)
    return stand_in


@pytest.fixture(autouse=True)
def speech(monkeypatch):
    """No test speaks. The system has no voice until a test calls `speech.call_args.args[2]` with some languages."""
    stand_in = Mock()
    if "PySide6" in sys.modules:
        monkeypatch.setattr("letterfield.ui.kit.voice.SideProcess", stand_in)
    return stand_in
