import tracemalloc

import pytest

from estoc import FileError
from estoc.files import MEGABYTE, decode_text, read_bytes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["{}", "a=12", 'title = "ÉÉ"', "# « Œuvre » × 2 €\n", "Écuyer = 1\n" * 500])
def test_text_is_read_however_it_was_saved(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


def test_a_byte_that_no_encoding_explains_does_not_lose_the_rest():
    assert decode_text(b"# \x81\nlevel = 1").endswith("\nlevel = 1")


def test_a_file_is_read_up_to_its_limit_and_no_further(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(bytes(MEGABYTE))
    assert read_bytes(path, MEGABYTE) == bytes(MEGABYTE)
    path.write_bytes(bytes(MEGABYTE + 1))
    with pytest.raises(FileError, match="limit of 1 MB"):
        read_bytes(path, MEGABYTE)


def test_a_short_file_takes_little_memory_whatever_its_limit(tmp_path):
    (tmp_path / "file").write_bytes(b"{}")
    tracemalloc.start()
    read_bytes(tmp_path / "file", 256 * MEGABYTE)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < MEGABYTE
