import pytest

from samedeal_protocol.errors import Refusal
from samedeal_server.fair_play import word_list
from samedeal_server.fair_play.made_up_names import made_up_name
from samedeal_server.fair_play.name_filter import NameFilter
from scripts import messages

FILTER = NameFilter(word_list.built_in())
HIDDEN = """admin|ADMIN|Adm1n|4dm1n|admin123|4dmin99|аdmin|ａｄｍｉｎ|ádmín|a d m i n|ad min
|ad\u200dmin|aaadmin|TheAdmin|xX_admin_Xx|[Staff] Bob|Mod Ann|Samedeal|Same Deal|Samedeal Team
|The Operator
|Expert bot|expertbot|Expert B0t|Expert bot 2|Beginner_Bot|Deleted player|DeIeted player|sh1t|$hit
|Mr. S.H.I.T.|shiiiit|xXfuckXx|BigAss|a55|5h17|MERDE|Scheiße|お前死ね|𝐚𝐝𝐦𝐢𝐧"""
INNOCENT = """Scunthorpe|Badminton|Cassandra|Classic Bass|Dick|Hancock|Cockburn|Shiitake|Matsushita
|Penistone|Ana L|Analyst|Therapist|Grape|Nigeria|Niger|Modest Mouse|Stafford|Smooth Operator|Bob
|Solar System|Samedeal fan|Expert|Bot|Example bot|Abbot|Player|Spicy|Pakistan|Nazir|Computador
|Titus|455|Ann 1957|Zoë|李|さくら|Мария|🙂|The Team|As"""


@pytest.mark.parametrize(
    ("names", "hidden"), [(HIDDEN, True), (INNOCENT, False)], ids=["yes", "no"]
)
def test_a_name_is_hidden_for_its_words_and_not_for_what_they_contain(names, hidden):
    assert [name for name in names.split("|") if FILTER.hides(name.strip()) != hidden] == []


@pytest.mark.parametrize("site", ["Café Solitaire", "cafe-solitaire 24", "CAFÉSOLITAIRE"])
def test_a_sites_own_name_is_guarded_as_samedeal_is(site):
    hides = NameFilter([], site_name=site).hides
    poses = "Café Solitaire", "CafeS0litaire", "The Cafe Solitaire Team", "Samedeal", "Support"
    assert all(map(hides, poses))
    assert not any(map(hides, ("Café", "Solitaire", "Café Solitaire fan", "The Team")))


def test_a_site_with_no_letter_in_its_name_hides_nobody():
    assert not any(map(NameFilter([], site_name="🃏 52").hides, ("🙂", "455", "The Team")))


@pytest.mark.parametrize("language", ["en", *messages.languages()])
def test_each_language_has_made_up_names_of_its_own_and_none_is_hidden(language):
    names = {made_up_name(str(n), language) for n in range(5000)}
    assert [name for name in names if FILTER.hides(name) or len(name) > 24] == []
    assert (made_up_name("1") in names) == (language == "en")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_word_list_is_read_as_editors_and_spreadsheets_save_it(encoding):
    file = '# Mine\r\n Navet \r\n\r\n"big  turnip",*rübe*;navet # why\r\n'.encode(encoding)
    assert word_list.read(file) == ("navet", "big turnip", "*rübe*")


@pytest.mark.parametrize("file", [b"", b"*", b"a*b", b"*a*", b"1488", b"h8", b"x" * 61, b"r\xfcbe"])
def test_a_word_list_that_would_not_do_what_it_seems_to_is_refused(file):
    with pytest.raises(Refusal, match="word list"):
        word_list.read(file)
