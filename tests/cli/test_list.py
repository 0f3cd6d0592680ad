import json

from letterfield.cli import main


def test_each_file_gives_one_object_and_the_worst_status(tmp_path, capsys):
    path = tmp_path / "mots.txt"
    path.write_text("l'école;school\nun œuf;egg", encoding="utf-8")
    assert main(["list", str(tmp_path / "none.txt"), str(path), "--json"]) == 2
    output = capsys.readouterr()
    missing, found = map(json.loads, output.out.splitlines())
    assert missing == {"error": "there is no such file"}
    assert "none.txt: there is no such file" in output.err
    assert (found["language"], found["entries"][0]) == (
        "fr",
        {"letters": "ECOLE", "spelling": "l'école", "meaning": "school"},
    )
    assert "guessed to be French" in found["notes"][0]


def test_what_is_given_is_not_guessed(tmp_path, capsys):
    path = tmp_path / "pairs.csv"
    path.write_text("año,mes\nsol,luna", encoding="utf-8")
    assert main(["list", str(path), "--language", "es", "--columns", "words"]) == 0
    lines = [f"{path}: 4 entries (Spanish)", "  AÑO   año", "  MES   mes", "  SOL   sol", "  LUNA  luna"]
    assert capsys.readouterr().out.splitlines() == lines
