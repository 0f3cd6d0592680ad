import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real user's settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LETTERFIELD_HOME", str(folder))
    return folder
