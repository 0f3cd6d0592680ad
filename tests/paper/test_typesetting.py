import pytest

from letterfield.paper.measures import MM
from letterfield.paper.typesetting import Style, set_to_fit


@pytest.mark.parametrize("text", ["Z" * 500_000, "a few words " * 50_000, "𝒵 " * 2000], ids=["word", "words", "wide"])
def test_text_that_no_type_can_fit_is_cut_to_its_box(qapp, text):
    block = set_to_fit(text, Style(10), 60 * MM, 20 * MM)
    assert block.layout.text().endswith("…")
    assert block.height <= 20 * MM + block.style.leading
