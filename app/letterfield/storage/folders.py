"""Where the user's own files are."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("LETTERFIELD_HOME") or platformdirs.user_data_path("letterfield", appauthor=False))


def settings_file() -> Path:
    config = os.environ.get("LETTERFIELD_HOME") or platformdirs.user_config_path("letterfield", appauthor=False)
    return Path(config, "settings.json")
