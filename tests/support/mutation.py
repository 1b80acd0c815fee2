"""Damage to a JSON file, as Hypothesis strategies."""

import copy
import json

from hypothesis import strategies as st

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=3,
)


@st.composite
def damaged(draw, document):
    """The document's bytes with a stretch replaced, or with one value changed or removed."""
    if draw(st.booleans()):
        content = json.dumps(document).encode()
        start = draw(st.integers(0, len(content)))
        return content[:start] + draw(st.binary(max_size=4)) + content[start + draw(st.integers(0, 12)) :]
    document = copy.deepcopy(document)
    holder, key = draw(st.sampled_from(list(_places(document))))
    if draw(st.booleans()):
        holder[key] = draw(VALUES)
    else:
        del holder[key]
    return json.dumps(document).encode()


def _places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
