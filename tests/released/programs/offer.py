"""Prints the Python and the flags that are on offer: each name, with its parameters in order."""

import importlib
import inspect
import json
import pkgutil

import click
from pydantic import BaseModel

import samedeal_protocol
from samedeal_server.cli import main


def parameters(function):
    """Each with a `=` if it may be left out, after a `*` if it can only be given by name."""
    return [
        "*" * (each.kind > each.POSITIONAL_OR_KEYWORD)
        + each.name
        + "=" * (each.default is not each.empty or each.kind == each.VAR_KEYWORD)
        for each in inspect.signature(function).parameters.values()
    ]


def describe(name, thing):
    yield name, parameters(thing) if inspect.isfunction(thing) else []
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        for field in thing.model_fields:
            yield f"{name}.{field}", []
    if inspect.isclass(thing):
        for base in reversed(thing.__mro__):
            for member, value in vars(base).items():
                public = member == "__init__" or not member.startswith(("_", "model_"))
                if public and base.__module__.startswith("samedeal"):
                    yield f"{name}.{member}", parameters(value) if inspect.isfunction(value) else []


def python():
    for package in ("samedeal_client", "samedeal_server.rules", "samedeal_server.solver"):
        module = importlib.import_module(package)
        for name in module.__all__:
            yield from describe(f"{package}.{name}", getattr(module, name))
    found = pkgutil.iter_modules(samedeal_protocol.__path__, "samedeal_protocol.")
    for module in [samedeal_protocol, *(importlib.import_module(each.name) for each in found)]:
        for name, thing in vars(module).items():
            home = getattr(thing, "__module__", "samedeal")
            is_alias = home in ("typing", "types") and hasattr(thing, "__args__")
            ours = home.startswith("samedeal") or is_alias or name.isupper()
            if ours and not name.startswith("_") and not inspect.ismodule(thing):
                yield from describe(f"{module.__name__}.{name}", thing)


def flags(name, command):
    yield name, []
    for parameter in command.params:
        for flag in parameter.opts:
            yield f"{name} {flag}", []
    if isinstance(command, click.Group):
        context = click.Context(command)
        for verb in command.list_commands(context):
            yield from flags(f"{name} {verb}", command.get_command(context, verb))


print(json.dumps(dict([*python(), *flags("samedeal", main)])))
