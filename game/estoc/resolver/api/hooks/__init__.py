"""The hooks of `Ruleset`, grouped by job.

A hook that returns `Exchange | None` is written as a generator only if it has something to ask.
"""
