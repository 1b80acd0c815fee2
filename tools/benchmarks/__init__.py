"""The rows of `tools/bench.py`. Each is a function that takes the effort and yields lines of the table."""
