"""Small changes to a source file, made by mutmut's operators wherever they apply."""

from pathlib import Path
from typing import NamedTuple

import libcst as cst
from libcst import matchers
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

# A string is changed once. Changing its case too would ask the same of the tests.
_REPEATS = {"string.lower", "string.upper"}
# Outside a function these break the import, or change only a type's alias.
_REMOVALS = {"assignment", "argument.removal"}
_CALL_ABOUT_TYPES = matchers.Call(matchers.Name(matchers.MatchRegex("assert_never|cast|isinstance|len")))
_LITERAL_TYPE = matchers.Subscript(matchers.Name("Literal"))


class Mutant(NamedTuple):
    """`function` is the outermost one whose body holds the change. `lines` are those of its statement."""

    path: Path
    function: str | None
    lines: range
    line: int
    column: int
    old: str
    new: str
    source: str

    @property
    def name(self):
        """It outlasts an edit elsewhere in the file."""
        statement = "".join(self.path.read_text(encoding="utf-8").splitlines()[self.line - 1].split())
        return f"{self.path} {self.function} {statement} {self.column} {self.old} {self.new}"


def mutants_of(path):
    source = path.read_text(encoding="utf-8")
    wrapper = MetadataWrapper(cst.parse_module(source))
    places = wrapper.resolve(PositionProvider)
    lines = source.splitlines(keepends=True)
    for node, function, statement in _nodes(wrapper.module):
        for changed in _changes(node, function):
            start, end = places[node].start, places[node].end
            before = "".join(lines[: start.line - 1]) + lines[start.line - 1][: start.column]
            after = lines[end.line - 1][end.column :] + "".join(lines[end.line :])
            old, new = (wrapper.module.code_for_node(each) for each in (node, changed))
            if isinstance(node, cst.Match):
                old, new = (each.strip().replace("\n", "\n" + " " * start.column) for each in (old, new))
            whole = places[statement or node]
            span = range(whole.start.line, whole.end.line + 1)
            yield Mutant(path, function, span, start.line, start.column, old, new, before + new + after)


def _changes(node, function):
    is_about_types = isinstance(node, cst.Call) and matchers.matches(node, _CALL_ABOUT_TYPES)
    for kind, name, operator in mutation_operators:
        is_idle = name in _REPEATS or (name in _REMOVALS and (is_about_types or not function))
        if isinstance(node, kind) and not is_idle:
            yield from operator(node)


def _nodes(node, prefix="", function=None, statement=None):
    """Each node outside annotations and class options, with its function and its simple statement."""
    if isinstance(node, cst.Annotation) or matchers.matches(node, _LITERAL_TYPE):
        return
    if isinstance(node, cst.SimpleStatementLine):
        statement = node
    yield node, function, statement
    if isinstance(node, cst.ClassDef):
        yield from _nodes(node.body, f"{prefix}{node.name.value}.", function)
    elif isinstance(node, cst.FunctionDef):
        yield from _nodes(node.params, prefix, function)
        yield from _nodes(node.body, prefix, function or prefix + node.name.value)
    else:
        for child in node.children:
            yield from _nodes(child, prefix, function, statement)
