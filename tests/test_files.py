import pytest

from estoc.files import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["{}", "a=12", 'title = "ÉÉ"', "# « Œuvre » × 2 €\n", "Écuyer = 1\n" * 500])
def test_text_is_read_however_it_was_saved(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


def test_a_byte_that_no_encoding_explains_does_not_lose_the_rest():
    assert decode_text(b"# \x81\nlevel = 1").endswith("\nlevel = 1")
