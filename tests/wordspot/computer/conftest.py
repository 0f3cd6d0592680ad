import pytest

from letterfield.wordspot.computer import hints, player, reviews, search


@pytest.fixture(autouse=True)
def quick_thinking(monkeypatch):
    """The same search with fewer playouts. Strength at full effort is the benchmark's to show."""
    monkeypatch.setattr(player, "_EXPERT_EFFORT", 400)
    monkeypatch.setattr(hints, "_EFFORT", 400)
    monkeypatch.setattr(reviews, "_EFFORT_A_TURN", 1500)
    monkeypatch.setattr(search, "_SHORTLIST", 4)
