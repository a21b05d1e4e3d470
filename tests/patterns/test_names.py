import pytest

from patterns.system.names import file_name_part, printable, typed_name

WORDS = {
    "Thai": "ผ้าสีน้ำเงิน",
    "Lao": "ຜ້າສີນ້ຳໝາກ",
    "Hindi": "नीलाकपड़ा",
    "Tamil": "நீலம்",
    "Khmer": "ពណ៌ខៀវ",
    "Burmese": "အပြာရောင်",
    "Tibetan": "སྔོ",
    "Arabic": "نِيلِي",
    "Hebrew": "כָּחֹל",
    "Yoruba": "àdìrẹ\u0301",
    "Persian": "پارچه\u200cها",
    "Sinhala": "ශ්\u200dරී",
}


@pytest.mark.parametrize("word", WORDS.values(), ids=WORDS)
def test_a_name_keeps_its_marks(word):
    assert file_name_part(f"{word} / 2", 72) == f"{word}-2"
    assert typed_name(f" {word}\n", 60) == printable(word) == word


@pytest.mark.parametrize(
    ("name", "part"),
    [("Ｓｐｒｉｎｇ２７", "Spring27"), ("e\u0301te\u0301", "été"), ("❤\ufe0f a´b\u202e", "a-b")],
)
def test_a_file_name_has_ordinary_forms_and_no_stray_marks(name, part):
    assert file_name_part(name, 72) == part


def test_a_long_name_is_not_cut_between_a_letter_and_its_marks():
    assert file_name_part("ที่" * 3, 24) == typed_name("ที่" * 3, 8) == "ที่" * 2
