import json

import pytest

from installers.bundle import QT_VERSION
from make_qt_notices import NOTICES, notices


def test_the_notices_and_the_offer_of_source_are_for_the_qt_that_is_shipped():
    text = NOTICES.read_text(encoding="utf-8")
    for part in (f"qtbase-{QT_VERSION}.spdx", "Unicode Character Database", "CLDR", "Adobe Glyph List", "HarfBuzz"):
        assert part in text
    offer = NOTICES.with_name("Qt.txt").read_text(encoding="utf-8")
    assert "Written offer" in offer
    assert f"version {QT_VERSION}" in offer


def test_notices_hold_what_is_shipped_and_must_cover_the_bill_of_materials(tmp_path):
    common = {"License": "MIT License", "LicenseId": "MIT", "QDocModule": "qtgui"}
    entries = [
        common | {"Id": "own", "Name": "Own", "Copyright": ["Ann", "Bo"], "LicenseFile": "COPYING"},
        common | {"Id": "plain", "Name": "Plain", "Copyright": "Cy"},
        common | {"Id": "tool", "Name": "Tool", "QDocModule": "qttestlib"},
    ]
    files = {"src/qt_attribution.json": json.dumps(entries), "src/COPYING": "own terms", "LICENSES/MIT.txt": "usual"}
    for name, text in (files | {"whole.spdx": "    Id: own\n    Id: tool", "more.spdx": "    Id: new"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    text = notices([tmp_path], [tmp_path / "whole.spdx"])
    assert all(part in text for part in ("Own\nAnn\nBo", "Plain\nCy", "own terms", "usual"))
    assert "Tool" not in text
    with pytest.raises(ValueError, match="notice for new"):
        notices([tmp_path], [tmp_path / "more.spdx"])
