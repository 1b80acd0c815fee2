"""Adding what is new to an older kit's project and templates. Nothing of the designer's is changed or removed."""

import json
from pathlib import Path
from xml.etree.ElementTree import ParseError, SubElement, fromstring

from estoc.content.formats.json_files import read_json
from estoc.content.formats.toml_files import Table
from estoc.content.kit.project import project_json
from estoc.content.tiled_writing.elements import xml_file
from estoc.errors import FileError
from estoc.files import MEGABYTE, read_bytes


def updated_project(path: Path, fresh: bytes) -> bytes | None:
    """The project with the types, members and choices that it lacks, or None if it has them all."""
    project = read_json(path, Table)
    before = json.dumps(project)
    try:
        _add_types(project.setdefault("propertyTypes", []), json.loads(fresh)["propertyTypes"])
    except (AttributeError, LookupError, TypeError):
        raise FileError(
            f"{path}: propertyTypes: is not as Tiled writes it. Save the project again from Tiled."
        ) from None
    return None if json.dumps(project) == before else project_json(project)


def updated_template(path: Path, fresh: bytes, new: set[str]) -> bytes | None:
    """The template with those of the `new` properties that it lacks, or None. Tiled 1.8 shows no others."""
    try:
        root = fromstring(read_bytes(path, MEGABYTE))
    except ParseError:
        return None
    placed, has = root.find("object"), {each.get("name") for each in root.iterfind("object/properties/property")}
    lacking = [
        each for each in fromstring(fresh).iterfind("object/properties/property") if each.get("name") in new - has
    ]
    if placed is None or not lacking:
        return None
    properties = placed.find("properties")
    (SubElement(placed, "properties") if properties is None else properties).extend(lacking)
    return xml_file(root)


def member_names(project: bytes) -> set[str]:
    """The members of a project's classes of objects."""
    classes = (each for each in json.loads(project).get("propertyTypes", []) if "object" in each.get("useAs", ()))
    return {member["name"] for each in classes for member in each.get("members", [])}


def _add_types(theirs: list[Table], ours: list[Table]) -> None:
    by_name = {each["name"].casefold(): each for each in theirs}
    for kind in ours:
        present = by_name.get(kind["name"].casefold())
        if present is None:
            theirs.append(kind | {"id": 1 + max((each.get("id", 0) for each in theirs), default=0)})
        elif present.get("type", "enum") != kind["type"]:
            continue
        elif kind["type"] == "enum":
            # New choices go last, since a drop-down may be stored as a number.
            present["values"] += [value for value in kind["values"] if value not in present["values"]]
        else:
            names = {member["name"].casefold() for member in present.setdefault("members", [])}
            present["members"] += [member for member in kind["members"] if member["name"] not in names]
