import pytest

from letterfield.paper.measures import local_paper
from letterfield.paper.order import Kind, Order, Paper, finish
from letterfield.paper.output import saving, write_pdf
from letterfield.paper.planning import plan
from paper import pdfs


@pytest.mark.parametrize(
    ("name", "paper"),
    [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("es_MX.UTF-8", "letter"), ("en_GB.UTF-8", "a4"), ("C", "a4")],
)
def test_the_paper_follows_the_locale(monkeypatch, name, paper):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    monkeypatch.setenv("LC_PAPER", name)
    assert local_paper() is Paper(paper)


def test_stopping_half_way_leaves_the_old_file_and_nothing_else(qapp, tmp_path):
    path = tmp_path / "old.pdf"
    path.write_text("old")
    work = saving(finish(plan(Order(Kind.WORDSPOT))), path)
    assert (next(work), next(work)) == (0.25, 0.5)
    work.close()
    assert (list(tmp_path.iterdir()), path.read_text(encoding="utf-8")) == ([path], "old")


def test_a_disk_that_fills_leaves_the_old_file_and_nothing_else(qapp, tmp_path):
    resource = pytest.importorskip("resource")
    path, limits = tmp_path / "old.pdf", resource.getrlimit(resource.RLIMIT_FSIZE)
    path.write_text("old")
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
    try:
        with pytest.raises(OSError, match="no room"):
            write_pdf(Order(Kind.RULES), path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (list(tmp_path.iterdir()), path.read_text(encoding="utf-8")) == ([path], "old")


def test_a_pack_for_30_is_under_2_mb(printed):
    path, _warnings = printed("class", count=30)
    assert len(pdfs.read(path)) == 2 + 60 + 3
    assert path.stat().st_size < 2_000_000
