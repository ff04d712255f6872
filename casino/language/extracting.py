"""Collects the messages of the Python, the scripts, the rule sets and the papers with Babel."""

import io
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import yaml
from babel.messages import Catalog
from babel.messages.extract import extract, extract_python
from babel.messages.pofile import write_po

from casino.language import CASES, FOLDER, compiling
from casino.paths import PACKAGE

TEMPLATE = PACKAGE / "language" / "casino.pot"
KEYWORDS: dict[str, Any] = {
    "_": None,
    "N_": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "Noun": None,
}
COMMENT_TAG = "Translators:"
HEADER = "# Everything that Casino's tables and papers say. `make catalogue` writes this file."

Found = tuple[int, str, Any, list[str]]
"""A line number, a function, its arguments and any comments, as Babel's extractors give them."""


def _in_each_case(line: int, noun: str, comments: list[str]) -> Iterator[Found]:
    return ((line, "pgettext", (case, noun), comments) for case in CASES)


def from_python(file: IO[bytes], *settings: Any, **options: Any) -> Iterator[Found]:
    calls: Iterator[Any] = extract_python(file, *settings, **options)
    for line, function, arguments, comments in calls:
        first = arguments if isinstance(arguments, str | None) else arguments[0]
        if function != "Noun":
            yield line, function, arguments, comments
        elif first:
            yield from _in_each_case(line, first, comments)


def from_rule_set(file: IO[bytes], *_settings: Any, **_options: Any) -> Iterator[Found]:
    rules = tomllib.load(file)
    source = rules.get("source", {})
    messages = [rules.get("title"), source.get("work"), source.get("otherwise")]
    messages += [one.get(key) for one in source.get("citations", ()) for key in ("says", "work")]
    messages += source.get("without_rule", {}).values()
    for reading in rules.get("readings", {}).values():
        messages += [reading.get("question"), *reading.get("options", {}).values()]
    yield from ((0, "_", message, []) for message in messages if message)
    for term in rules.get("terms", {}).values():
        yield from _in_each_case(0, term, [])


def from_record(file: IO[bytes], *_settings: Any, **_options: Any) -> Iterator[Found]:
    """A record's title, caption and hint, and the caption after each of its moves."""
    texts = re.findall(r"(?m)^(?:#|caption:|hint:|[^#:\n]+#) +(.+)$", file.read().decode())
    yield from ((0, "_", text, []) for text in texts)


def from_tasks(file: IO[bytes], *_settings: Any, **_options: Any) -> Iterator[Found]:
    """The title and hint of each task in a record or a notebook, since a teacher may set it."""
    texts = [file.read().decode()]
    if texts[0].startswith("{"):
        texts = ["".join(cell["source"]) for cell in json.loads(texts[0])["cells"]]
    for task in (text for text in texts if "\ngoal:" in text):
        for key in "#", "hint:":
            if found := re.search(rf"(?m)^{key} (.+)$", task):
                yield 0, "_", found[1], []


def from_course_plan(file: IO[bytes], *_settings: Any, **_options: Any) -> Iterator[Found]:
    for stage, tasks in yaml.safe_load(file).items():
        plans = (plan for plan in tasks.values() if isinstance(plan, dict))
        hints = (hint for plan in plans for hint in plan.get("hints", {}).values())
        yield from ((0, "_", text, []) for text in (stage, *hints))


def from_credits(file: IO[bytes], *_settings: Any, **_options: Any) -> Iterator[Found]:
    """The credits that a paper prints at the foot of a page."""
    for credit in re.findall(r'(?m)^on_paper = "(.+)"$', file.read().decode()):
        yield 0, "_", credit, []


def from_template(file: IO[bytes], *_settings: Any, **_options: Any) -> Iterator[Found]:
    for call in re.finditer(r'\bsay\(\s*("(?:[^"\\]|\\.)*")', file.read().decode()):
        yield 0, "_", json.loads(call[1]), []


SOURCES: dict[str, Any] = {
    "casino/[a-z]*/**/*.py": from_python,
    "casino/*.py": from_python,
    "casino/engine/rulesets/*.toml": from_rule_set,
    "casino/publishing/**/*.typ": from_template,
    "casino/publishing/theme/*.html": from_template,
    "book/course/*.txt": from_record,
    "book/course/plan.yml": from_course_plan,
    "book/examples/teach/prearranged-deal.txt": from_record,
    "vendor.toml": from_credits,
    "book/examples/**/*.txt": from_tasks,
    "book/learn/*.ipynb": from_tasks,
    "web/**/*.ts": "javascript",
}


def collect(root: Path = PACKAGE.parent) -> Catalog:
    catalogue = Catalog(project="pierer-casino", header_comment=HEADER, fuzzy=False)
    options = {"jsx": False, "template_string": True, "parse_template_string": True}
    for pattern, method in SOURCES.items():
        for path in sorted(root.glob(pattern)):
            if path.name.endswith(".test.ts"):
                continue
            place = [(path.relative_to(root).as_posix(), 0)]
            with path.open("rb") as file:
                found = extract(method, file, KEYWORDS, [COMMENT_TAG], options, True)
                for _line, message, comments, context in found:
                    catalogue.add(message, None, place, auto_comments=comments, context=context)
    return catalogue


def as_text(catalogue: Catalog) -> str:
    """Write a catalogue with no date and no line numbers, so that only new words change it."""
    out = io.BytesIO()
    write_po(out, catalogue, width=100, omit_header=True, include_lineno=False)
    head = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"'
    return f"{HEADER}\n{head}\n\n{out.getvalue().decode().rstrip()}\n"


if __name__ == "__main__":
    template = collect()
    TEMPLATE.write_text(as_text(template), encoding="utf-8")
    for translation in FOLDER.glob("*.po"):
        compiling.update(translation, template)
        for made, data in compiling.compiled(translation).items():
            made.write_bytes(data)
