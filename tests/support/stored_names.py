"""The names that a stored format is made of."""

from msgspec import inspect


def stored_names(kind, seen):
    """Every tag and field name under a type, with the tag or the field that leads to it."""
    if isinstance(kind, inspect.StructType) and kind.cls not in seen:
        seen.add(kind.cls)
        assert kind.forbid_unknown_fields, f"{kind.cls.__name__} would drop an unknown field"
        yield kind.tag, sorted(field.encode_name for field in kind.fields) if not kind.array_like else []
        inner = [field.type for field in kind.fields]
    else:
        inner = [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
        inner += [getattr(kind, name) for name in ("item_type", "value_type") if hasattr(kind, name)]
    for each in inner:
        yield from stored_names(each, seen)


def name_lines(roots):
    """A line for each struct under these types, with its tag and its fields."""
    seen = set()
    found = [each for root in roots for each in stored_names(inspect.type_info(root), seen)]
    return sorted({" ".join([f"{tag}:", *names] if tag else names) for tag, names in found} - {""})
