import csv
import io

import pytest

from samedeal_server.gateway.http.spreadsheet import csv_file


def read_back(*row, delimiter=","):
    text = csv_file("results", ["name"], [row]).data.decode("utf-8-sig")
    return [*csv.reader(io.StringIO(text), delimiter=delimiter)][1]


def test_the_file_says_that_it_is_utf_8_and_numbers_stay_numbers():
    body = csv_file("results", ["place", "name", "change"], [[1, "李", -5], [2, "Zoë", None]])
    assert body.data == "\ufeffplace,name,change\r\n1,李,-5\r\n2,Zoë,\r\n".encode()


@pytest.mark.parametrize("name", ["Ann", 'Bo "the" Bold, Jr', "سارة", "🦊", "A=B", "4 Aces"])
def test_an_ordinary_name_is_written_as_typed(name):
    assert read_back(name) == [name]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@A1", "\uff1d1", "007", "1/2", "TRUE"])
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    assert read_back(name) == [f"'{name}"]


def test_no_formula_begins_where_a_semicolon_separates_cells():
    assert read_back(1, "a;=1+1;", delimiter=";") == ["1,a", "'=1+1", ""]
