"""What a program written against release 0.1 may import from `rules` and `solver`."""

import ast
import inspect
import subprocess
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from samedeal_server import rules, solver

RELEASE = "3dc5345"


def released(path):
    """The top-level statements of a released file."""
    command = ["git", "show", f"{RELEASE}:server/{path}"]
    shown = subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, text=True)
    if shown.returncode:
        pytest.skip("the released commit is not in this checkout's history")
    return ast.parse(shown.stdout).body


def exports(package):
    """Each name in the released `__all__`, with its `def` or `class` if it has one."""
    statements = released(f"samedeal_server/{package}/__init__.py")
    found = dict.fromkeys(ast.literal_eval(statements[-1].value))
    for statement in statements:
        if isinstance(statement, ast.ImportFrom):
            for node in released(statement.module.replace(".", "/") + ".py"):
                if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in found:
                    found[node.name] = node
    return found


def assert_takes_the_same_arguments(function, node):
    now = inspect.signature(function).parameters
    old = [each.arg for each in node.args.args + node.args.kwonlyargs]
    assert [*now][: len(old)] == old
    required = [name for name in now if now[name].default is inspect.Parameter.empty]
    assert required == old[: len(node.args.args) - len(node.args.defaults)]


@pytest.mark.parametrize(("package", "count"), [("rules", 16), ("solver", 10)])
def test_every_released_name_keeps_its_arguments_fields_and_methods(package, count):
    module, names = import_module(f"samedeal_server.{package}"), exports(package)
    assert len(names) == count and names.keys() <= {*module.__all__}
    for name, node in names.items():
        thing = getattr(module, name)
        if isinstance(node, ast.FunctionDef):
            assert_takes_the_same_arguments(thing, node)
        elif node:
            fields = [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
            assert not fields or [*inspect.signature(thing).parameters] == fields
            for method in (each for each in node.body if isinstance(each, ast.FunctionDef)):
                now = getattr(thing, method.name)
                if "property" in map(ast.unparse, method.decorator_list):
                    assert not callable(now)
                else:
                    assert_takes_the_same_arguments(now, method)


@pytest.mark.parametrize(
    ("name", "title", "minutes", "goal", "decks", "kind"),
    [
        ("tripeaks", "TriPeaks", 5, 28, 1, rules.TriPeaks),
        ("yukon", "Yukon", 15, 73, 1, rules.Yukon),
        ("double-yukon", "Double Yukon", 25, 148, 2, rules.Yukon),
        ("triple-yukon", "Triple Yukon", 40, 234, 3, rules.Yukon),
        ("quadruple-yukon", "Quadruple Yukon", 60, 328, 4, rules.Yukon),
    ],
)
def test_a_released_variant_is_used_as_before(name, title, minutes, goal, decks, kind):
    variant, deal = rules.VARIANTS[name], rules.deal_from_seed(name, 1)
    layout = variant.layout
    assert variant == rules.Variant(name=name, title=title, minutes=minutes, layout=layout)
    assert (variant.goal, layout.goal, layout.decks) == (goal, goal, decks)
    assert replace(variant, minutes=2).time_limit_ms == 120_000
    assert {"variant": name, **layout.deal(layout.read(deal))} == deal
    board = layout.board(layout.read(deal))
    assert isinstance(board, kind) and isinstance(board, rules.Board)
    assert issubclass(kind, rules.Board) and not isinstance(deal, rules.Board)


def test_a_board_is_solved_with_the_released_budget_unless_another_is_given():
    board = rules.board_from_seed("yukon", 2)
    assert solver.DEFAULT_BUDGET == 40_000
    assert solver.solve(board) == solver.solve(board, solver.DEFAULT_BUDGET)
    assert solver.solve(board, budget=0) == solver.Solution(None, ())
