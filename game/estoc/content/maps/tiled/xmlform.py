"""Parsing Tiled's XML without trusting it."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.limits import Budget, OverLimit
from estoc.content.maps.tiled.places import Place
from estoc.text import tr

_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*>")
_CONFLICT = re.compile(r"^<{7} ", re.MULTILINE)


def parse_xml(text: str, place: Place, budget: Budget) -> Element:
    """The file's root. Layer data written as one <tile> a cell comes out as CSV."""
    budget.spend(limits.TAGS, text.count("<"), place)
    try:
        # The text is decoded already, so whatever encoding it declares no longer holds.
        return _Reader(place, budget).read(_DECLARATION.sub(r"\1", text))
    except expat.ExpatError as error:
        raise place.at(tr("line {line}, column {column}", line=error.lineno, column=error.offset + 1)).fault(
            tr(
                "this is not valid XML ({code}). {advice}",
                code=expat.ErrorString(error.code),
                advice=likely_damage(text),
            )
        ) from error


def likely_damage(text: str) -> str:
    """The sentence that ends a message about a file that cannot be parsed."""
    if _CONFLICT.search(text):
        return tr("It holds the marks of a merge conflict: settle that first.")
    return tr("The file may be cut short or badly edited: mend it there, or save it again from Tiled.")


class _Reader:
    def __init__(self, place: Place, budget: Budget) -> None:
        self._place = place
        self._budget = budget
        self._tree = TreeBuilder()
        self._open: list[str] = []

    def read(self, text: str) -> Element:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._tree.data
        parser.StartDoctypeDeclHandler = self._doctype
        parser.Parse(text, True)
        return self._tree.close()

    def _doctype(self, name: str, system: str | None, public: str | None, declares: int) -> None:
        if declares:
            raise self._place.fault(tr("XML entity declarations are refused. Remove the <!DOCTYPE ...> part."))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "tile" and self._open and self._open[-1] in ("data", "chunk"):
            self._tree.data(attributes.get("gid", "0") + ",")
            self._open.append("")
            return
        self._open.append(tag)
        if len(self._open) > limits.NESTING:
            raise too_deep(self._place)
        self._budget.spend(limits.ELEMENTS, 1, self._place)
        self._tree.start(tag, attributes)

    def _end(self, tag: str) -> None:
        if self._open.pop():
            self._tree.end(tag)


def too_deep(place: Place) -> OverLimit:
    """The refusal of a file that nests too far."""
    return OverLimit(
        place.message(
            tr("it is nested past the limit of {nesting} levels. Ungroup some layers.", nesting=limits.NESTING)
        )
    )
