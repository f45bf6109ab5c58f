# ruff: noqa: RUF001
import pytest

from parlour.engine.errors import InvalidAction
from parlour.games.aclusl.rules.languages import LANGUAGES
from parlour.games.aclusl.rules.spelling import on_a_tile
from tests.games.aclusl.tables import table_of


@pytest.mark.parametrize(
    ("above", "solution", "typed", "found"),
    [
        ("", "Ёжик ещё", "е", "Ё___ е_ё"),
        ("", "Йод и", "И", "___ и"),
        ("", "Їжак і", "і", "____ і"),
        ("", "Σοφός", "σ", "Σ___ς"),
        ("", "Σοφός", "ςο", "Σο_ός"),
        ("", "Προϊόν ΐ", "ι", "___ϊ__ ΐ"),
        ("", "Straße", "s", "S___ß_"),
        ("alphabet,a-z ß", "Straße", "ß", "____ß_"),
        ("alphabet,a-z ñ", "Niño", "n", "N___"),
        ("", "Işık İzi", "i", "____ İ_i"),
        ("", "Işık İzi", "I", "I_ı_ ___"),
        ("", "Işık İzi", "ıs", "Işı_ ___"),
        ("language,Turkish", "Irmak gibi", "i", "_____ _i_i"),
        ("language,English", "Işık İzi", "i", "I_ı_ İ_i"),
        ("", "за́мок", "а", "_а́___"),
        ("", "שלום מה", "מ", "___ם מ_"),
        ("", "ქართული", "ა", "_ა_____"),
        ("", "कमल किला", "क", "क__ कि_"),
        ("", "2πr and 5 µm", "r", "2πr ___ 5 µ_"),
        ("", "1066", "6", "__66"),
        ("", "100%", "0", "_00%"),
    ],
)
def test_a_key_finds_the_letters_that_its_language_says(above, solution, typed, found):
    table = table_of(f"{above}\nsolution,clue\n{solution},A clue")
    table.play(*typed)
    assert (table.row(), table.each("misses")) == (found, [0])


def test_the_letters_on_offer_are_the_whole_alphabet_and_give_no_word_away():
    assert (
        "".join(table_of("Кот,A small hunter").view.letters) == "абвгдежзийклмнопрстуфхцчшщъыьэюя"
    )
    assert "".join(table_of("1066,The year of Hastings").view.letters) == "0123456789"


def test_each_row_is_spelt_in_its_own_script():
    table = table_of("solution,clue 1,clue 2\nКот,Cat,猫")
    table.play(*"cat", "pass")
    assert (table.row(1), table.view.keys[0]) == ("猫", "А")


def test_a_letter_of_another_alphabet_is_refused_and_is_no_miss():
    table = table_of("Кот,A small hunter")
    with pytest.raises(InvalidAction, match="from А to Я"):
        table.play("k")
    assert table.each("misses") == [0]


def test_an_odd_turkish_name_does_not_make_an_english_pack_turkish():
    table = table_of("solution,clue 1,clue 2\nDiyarbakır,In Anatolia,On the Tigris")
    table.play("i")
    assert table.row() == "I_ ______i_"
    assert table_of("İstanbul,On the Bosporus\nIndia,South of Nepal").view.pack.language == ""


def test_an_expert_waits_for_that_alphabets_vowels_and_for_no_digit():
    view = table_of("Йод,An element", skill="expert").view
    barred = [key for key, mark in zip(view.keys, view.alphabet, strict=True) if mark == "barred"]
    assert "".join(barred) == "АЕИОУЫЭЮЯ"
    assert "Consonants" not in table_of("1066,The year of Hastings", skill="expert").said()


@pytest.mark.parametrize(("text", "tiles"), [("ßiπµé", "ßIπµÉ"), ("iıi", "İIİ"), ("όςΐ", "ΌΣΐ")])
def test_a_tile_holds_one_capital_and_leaves_a_stray_letter_alone(text, tiles):
    pack = table_of(f"solution,clue\n{text},A clue").view.pack
    assert "".join(on_a_tile(cell, pack) for cell in text) == tiles


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_language_ranks_each_of_its_letters_once(language):
    assert sorted(language.commonest) == sorted(set(language.alphabet))
