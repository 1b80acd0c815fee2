"""Custom properties, before and after they are inherited."""

Written = dict[str, "str | Written"]
"""Properties by lower-cased name, as one element has them. A class value is a table, which is inherited whole."""

Properties = dict[str, str]
"""Properties once inherited. A member of a class value is `name.member`, a link to an object is `#id`, and a list has
one item a line."""


def flattened(written: Written, prefix: str = "") -> Properties:
    """The properties that have a value. One left empty counts as not given."""
    flat: Properties = {}
    for name, value in written.items():
        if isinstance(value, dict):
            flat = flattened(value, f"{prefix}{name}.") | flat
        elif value:
            flat[prefix + name] = value
    return flat
