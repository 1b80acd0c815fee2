from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from estoc.errors import FileError
from estoc.sim.results import Results
from estoc.sim.rows_file import RowsFile
from tests.sim.rig import runner_of


@pytest.fixture(scope="module", params=["rows.csv", "rows.jsonl"])
def written(request, tmp_path_factory):
    runner, path = runner_of("Brittle", seeds=8), tmp_path_factory.mktemp("rows") / request.param
    rows = [runner.play(number).row for number in runner.schedule.numbers]
    with closing(RowsFile(path, runner)) as rows_file:
        rows_file.begin()
        for row in rows:
            rows_file.write(row)
    return runner, rows, path, path.read_bytes()


def read(runner, path, content):
    path.write_bytes(content)
    with closing(RowsFile(path, runner)) as rows_file:
        return list(rows_file.done(runner.schedule.numbers))


def test_rows_come_back_as_written_even_with_a_mark_and_windows_line_ends(written):
    runner, rows, path, content = written
    assert read(runner, path, content) == rows
    assert read(runner, path, b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")) == rows


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.integers(0, 999), st.integers(0, 9), st.sampled_from([b"", b",", b'"', b"\n", b"\xff", b"\0", b"9", b"x", b"-"])
)
def test_a_damaged_file_is_either_counted_or_refused_by_name(written, thousandths, cut, patch):
    runner, rows, path, content = written
    at, results = len(content) * thousandths // 1000, Results(runner, len(rows))
    try:
        for row in read(runner, path, content[:at] + patch + content[at + cut :]):
            results.add(row)
    except FileError as error:
        assert path.name in str(error)
    else:
        assert results.summary()["unplayed"] <= 2
