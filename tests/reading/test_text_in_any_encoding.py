import pytest

from psirun_print.problems import InputError
from psirun_print.reading.text import decode, read_text

WESTERN = [
    "name: Zoë\npower: contrôle les esprits, à volonté\n",
    "mirror: a porter’s jacket — “too big”…\n",
    "name: Martín Muñoz\nquestion: ¿Quién soy?\n",
    "name: Jürgen Größe\n",
    "age: café\n",
    "mirror: l’église, « déjà vu »\n",
]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("text", WESTERN)
def test_windows_and_mac_text_reads_right_and_without_a_warning(text, encoding):
    warnings = []
    assert (decode(text.encode(encoding), "f", warnings), warnings) == (text, [])


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_unicode_reads_the_same_with_any_mark_and_line_end(mark, encoding, line_end):
    text = "name: Łódź\npower: ⚄ and 🎲\n"
    assert decode((mark + text.replace("\n", line_end)).encode(encoding), "f") == text


def test_a_doubtful_encoding_is_never_guessed_in_silence():
    data, warnings = b"a: b\nc: wait\x97no", []  # a dash on Windows, an o with an accent on a Mac
    assert decode(data, "f", warnings) == "a: b\nc: wait—no"
    assert str(warnings[0]).startswith("f:2:") and "wait—no" in str(warnings[0])
    with pytest.raises(InputError, match="save it as UTF-8"):
        decode(data, "f")


@pytest.mark.parametrize(
    ("text", "encoding"), [("Почему я здесь", "cp1251"), ("Łódź", "cp1250"), ("私は誰ですか", "shift_jis")]
)
def test_another_code_page_is_not_taken_for_a_western_one(text, encoding):
    with pytest.raises(InputError, match="UTF-8"):
        decode(f"name: {text}".encode(encoding), "f")


def test_one_bad_byte_in_utf8_is_found_at_its_line():
    with pytest.raises(InputError, match=r"^f:2: .*not valid UTF-8"):
        decode("a: Zoë Łódź\nb: caf".encode() + b"\xe9", "f", [])


def test_a_missing_file_offers_its_neighbour(tmp_path):
    (tmp_path / "game.yaml").touch()
    with pytest.raises(InputError, match=r"did you mean 'game\.yaml'"):
        read_text(tmp_path / "game.yml")
