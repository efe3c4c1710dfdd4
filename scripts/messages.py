"""Lists what the browser's catalogues lack or have wrong: `python scripts/messages.py [es de ...]`.

With `--tidy` it first drops unused messages, and puts the rest in the order of the source.
"""

import argparse
import ast
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

WEB = Path(__file__).parent.parent / "client" / "web"
SERVER = WEB.parents[1] / "server"
CATALOGUES = WEB / "languages"
ORDINAL = "{place}th"
FORMS = {"zero", "one", "two", "few", "many", "other"}

_FOR_PROGRAMMERS = {
    *("bad_json", "binary_frame", "too_deep", "unknown_type", "bad_message"),
    *("bad_protocol", "hello_first", "hello_timeout"),
    *("illegal_move", "out_of_order", "move_conflict"),
}
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_ARGUMENT = r"(?:[^,()]|\((?:[^()]|\([^()]*\))*\))+"
_CALL = re.compile(
    rf"(?<![\w.])(?:(?:t|parts)\(\s*(?P<text>{_STRING})?"
    rf"|plural\((?:{_ARGUMENT},\s*(?P<one>{_STRING}),\s*(?P<other>{_STRING}))?)"
)
_COMMENT = re.compile(r"/\*\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)

Entry = str | dict[str, str]
Catalogue = dict[str, Entry]


def messages_in(source: str) -> Iterator[tuple[str, Entry]]:
    """Each key with its English: a text, or the forms of a count."""
    code = _COMMENT.sub("", source)
    for call in _CALL.finditer(code):
        if call["text"]:
            key = json.loads(call["text"])
            yield key, key.split("##")[0]
        elif call["other"]:
            one, other = json.loads(call["one"]), json.loads(call["other"])
            yield other, {"one": one, "other": other}
        else:
            raise ValueError(f"A message must be a plain string: {code[call.start() :][:60]!r}")


def refusals_in(source: str) -> Iterator[str]:
    """The sentences with which the server turns a player down, sends them away or notifies."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case (
                ast.Call(args=[ast.Constant(code), *_])
                | ast.Call(keywords=[ast.keyword("code" | "reason", ast.Constant(code)), *_])
            ) if code in _FOR_PROGRAMMERS:
                pass
            case (
                ast.Call(
                    func=ast.Name("Refusal") | ast.Attribute(attr="dismiss"), args=[_, said, *_]
                )
                | ast.Call(func=ast.Name("t"), args=[ast.Constant() as said])
                | ast.Call(func=ast.Name("Error"), keywords=[_, ast.keyword("message", said), *_])
                | ast.Assign(targets=[ast.Name("message" | "_SHUT_OUT")], value=said)
                | ast.AnnAssign(target=ast.Name("_SHUT_OUT"), value=ast.expr() as said)
            ):
                yield from _sentences(said)


def _sentences(said: ast.expr) -> Iterator[str]:
    match said:
        case ast.Constant(str(sentence)):
            yield sentence
        case ast.IfExp(body=one, orelse=other):
            yield from (*_sentences(one), *_sentences(other))
        case ast.Dict(values=values):
            yield from (sentence for each in values for sentence in _sentences(each))
        case ast.JoinedStr() | ast.BinOp() | ast.Call(func=ast.Name("str")):
            raise ValueError(f"A refusal must be a plain string with params: {ast.unparse(said)}")


def english() -> Catalogue:
    found: Catalogue = {ORDINAL: {"other": ORDINAL}}
    for path in sorted(WEB.rglob("*.js")):
        if "vendor" in path.parts or path == WEB / "app" / "language.js":
            continue
        for key, entry in messages_in(path.read_text("utf-8")):
            if isinstance(found.setdefault(key, entry), str) != isinstance(entry, str):
                raise ValueError(f"{key!r} is used both with and without plural()")
    for path in sorted(SERVER.rglob("*.py")):
        found |= {sentence: sentence for sentence in refusals_in(path.read_text("utf-8"))}
    return found


def languages() -> list[str]:
    """Those that the page offers, besides English."""
    source = (WEB / "app" / "language.js").read_text("utf-8")
    offered = source.split("LANGUAGES = {")[1].split("}")[0]
    return [tag for tag in re.findall(r"(\w+):", offered) if tag != "en"]


def read(language: str) -> Catalogue:
    path = CATALOGUES / f"{language}.json"
    return dict(json.loads(path.read_text("utf-8"))) if path.exists() else {}


def write(language: str, catalogue: Catalogue) -> None:
    """One message a line, in the order of the source."""
    lines = [f"  {_json(key)}: {_json(catalogue[key])}" for key in english() if key in catalogue]
    (CATALOGUES / f"{language}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def faults(catalogue: Catalogue, source: Catalogue) -> Iterator[str]:
    yield from (f"missing: {_json(key)}" for key in source if key not in catalogue)
    yield from (f"unused: {_json(key)}" for key in catalogue if key not in source)
    shared = [key for key in source if key in catalogue]
    counts = [key for key in shared if key != ORDINAL and len(set(_texts(source[key]))) > 1]
    # A language's forms are those that most of its counts have.
    usual = Counter(frozenset(_forms(catalogue[key])) for key in counts).most_common(1)
    for key in shared:
        entry, forms = catalogue[key], _forms(catalogue[key])
        if (
            (isinstance(source[key], str) and not isinstance(entry, str))
            or not {"other"} <= set(forms) <= FORMS
            or (key in counts and set(forms) != usual[0][0])
        ):
            yield f"wrong plural forms: {_json(key)}"
        wanted = _names(key)
        for form, text in forms.items():
            # "One move" needs no figure.
            spare = set() if form == "other" else {"count"}
            if not text or "##" in text or _names(text) - spare != wanted - spare:
                yield f"wrong placeholders: {_json(key)}: {_json(text)}"


def _forms(entry: Entry) -> dict[str, str]:
    return {"other": entry} if isinstance(entry, str) else entry


def _texts(entry: Entry) -> list[str]:
    return list(_forms(entry).values())


def _names(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)\}", text.split("##")[0]))


def _json(value: Entry) -> str:
    return json.dumps(value, ensure_ascii=False)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=languages())
    parser.add_argument("--tidy", action="store_true")
    arguments = parser.parse_args()
    source, found = english(), []
    for language in arguments.languages:
        if arguments.tidy:
            write(language, read(language))
        found += [f"{language} {fault}" for fault in faults(read(language), source)]
    print("\n".join(found) or f"All {len(source)} messages are translated.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
