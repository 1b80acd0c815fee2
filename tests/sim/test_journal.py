from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from estoc.errors import FileError
from estoc.sim.journal import Journal
from estoc.sim.results import Results
from tests.sim.rig import arena_of


@pytest.fixture(scope="module", params=["rows.csv", "rows.jsonl"])
def written(request, tmp_path_factory):
    arena, path = arena_of("Brittle", seeds=8), tmp_path_factory.mktemp("rows") / request.param
    rows = [arena.play(number).row for number in arena.plan.numbers]
    with closing(Journal(path, arena)) as journal:
        journal.begin()
        for row in rows:
            journal.write(row)
    return arena, rows, path, path.read_bytes()


def read(arena, path, content):
    path.write_bytes(content)
    with closing(Journal(path, arena)) as journal:
        return list(journal.done(arena.plan.numbers))


def test_rows_come_back_as_written_even_with_a_mark_and_windows_line_ends(written):
    arena, rows, path, content = written
    assert read(arena, path, content) == rows
    assert read(arena, path, b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")) == rows


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.integers(0, 999), st.integers(0, 9), st.sampled_from([b"", b",", b'"', b"\n", b"\xff", b"\0", b"9", b"x", b"-"])
)
def test_a_damaged_file_is_either_counted_or_refused_by_name(written, thousandths, cut, patch):
    arena, rows, path, content = written
    at, results = len(content) * thousandths // 1000, Results(arena, len(rows))
    try:
        for row in read(arena, path, content[:at] + patch + content[at + cut :]):
            results.add(row)
    except FileError as error:
        assert path.name in str(error)
    else:
        assert results.summary()["unplayed"] <= 2
