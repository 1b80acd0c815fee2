"""Random damage to files: Hypothesis strategies for JSON, and seeded slips in tables, texts and bytes."""

import copy
import json
import re

from hypothesis import strategies as st

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=3,
)

ODD_WORDS = (
    *("", " ", "\n", ",", ":", "|", "=", ">=", "#", '"', "\\", "..", "/", "{unit}", "{", "%s", "[b]", "é", "ß", "名"),
    *("0", "-1", "2.5", "²", "9" * 30, "d0", "99d999", "it", "not", "x" * 300),
)
ODD_VALUES = (0, -1, 1, 2.5, 10**6, 10**14, True, "\0", [], [""], [[1]], [{}], {}, {"": {}})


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


def with_slips(table, chance):
    """A copy of a TOML table with a value or two replaced, removed, or put under another key."""
    table = copy.deepcopy(table)
    for _ in range(chance.choice([1, 1, 2])):
        places = list(_places(table))
        (holder, key), (other, other_key) = chance.choice(places), chance.choice(places)
        slip = chance.choice(["nonsense", "nonsense", "borrowed", "misspelt", "removed", "moved"])
        if slip == "nonsense":
            holder[key] = copy.deepcopy(chance.choice([*ODD_WORDS, *ODD_VALUES]))
        elif slip == "borrowed":
            holder[key] = copy.deepcopy(other[other_key])
        elif slip == "misspelt" and isinstance(holder[key], str):
            holder[key] = with_odd_word(holder[key], chance)
        elif slip == "moved" and isinstance(holder, dict):
            holder[chance.choice([str(other_key), key.upper(), *ODD_WORDS])] = holder.pop(key)
        else:
            del holder[key]
    return table


def with_odd_word(text, chance, words=()):
    """The text with one word or sign replaced by nonsense, by another of its own, or by one of these words."""
    found = list(re.finditer(r"\w+|[^\w ]|$", text))
    word, source = chance.choice(found), chance.choice([ODD_WORDS, [each[0] for each in found], words or ODD_WORDS])
    return text[: word.start()] + chance.choice(source) + text[word.end() :]


def with_odd_bytes(content, chance):
    """The bytes with a few replaced by as many others."""
    start, patch = chance.randrange(len(content)), chance.choice([b"\0", b"\xff\xff", chance.randbytes(1)])
    return content[:start] + patch + content[start + len(patch) :]


def _places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
