import csv
import io
import json

import pytest

from festival_desktop.cli import main
from festival_desktop.storage.folder import DataFolder
from tests.kit import old_data_folder


def run(capsys, *arguments):
    assert main(["records", *arguments]) == 0
    return capsys.readouterr().out


def test_records_are_the_same_as_text_json_and_csv_and_a_name_stays_text(capsys):
    old_data_folder(DataFolder.of_user().root)
    rows = json.loads(run(capsys, "--json"))
    assert list(rows[0]) == ["person", "game", "kind", "played", "won", "best", "rating"]
    assert {row["rating"] is None for row in rows if row["kind"] != "standard"} == {True}
    assert isinstance(next(row for row in rows if row["person"] == "=Ravi")["rating"], int)
    expected = [
        {key: "" if cell is None else str(cell).replace("=Ravi", "'=Ravi") for key, cell in row.items()} for row in rows
    ]
    assert list(csv.DictReader(io.StringIO(run(capsys, "--csv")))) == expected
    assert len(run(capsys).splitlines()) == len(rows) + 1


@pytest.mark.parametrize(("option", "said"), [("--json", "[]"), ("--csv", "person,game,kind,played,won,best,rating")])
def test_with_no_results_it_is_still_well_formed(capsys, option, said):
    assert run(capsys, option).strip() == said
