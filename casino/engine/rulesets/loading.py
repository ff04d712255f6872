"""A rule set from its file."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, get_args

from casino.engine.cards import Card
from casino.engine.errors import OptionError, one_of
from casino.engine.rulesets.rules import COUNTED, Rules, Settings, rules_of
from casino.engine.rulesets.source import ENTRY, Citation, Reading, Source, Terms

Data = Mapping[str, Any]


def load(file: Path, borrowable: Mapping[str, Reading]) -> Rules:
    """A slip in the file is an error that names the file."""
    try:
        data = _read(file)
        settings = data["values"] | data["play"] | data["points"]
        settings["honours"] = MappingProxyType(
            {Card(card): points for card, points in settings["honours"].items()}
        )
        counted = (one_of(COUNTED, item, "an item of the count") for item in settings["counting"])
        settings["counting"] = tuple(counted)
        source = _source(data, borrowable)
        _check(settings, source.readings)
        usual = {name: str(settings[name]) for name in source.readings}
        return rules_of(
            name=file.stem,
            title=data["title"],
            source=source,
            usual=MappingProxyType(usual),
            house=MappingProxyType({}),
            **settings,
        )
    except (KeyError, OSError, TypeError, ValueError) as error:
        cause = f"{error} is missing." if isinstance(error, KeyError) else error
        raise OptionError(f"{file.name}: {cause}") from error


def _read(file: Path) -> Data:
    """A file that is ``like`` another holds only what differs."""
    own = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    if "like" not in own:
        return own
    base = _read(file.with_stem(own["like"]))
    data = {**base, **own} | {
        name: base[name] | own[name] for name in own if isinstance(base.get(name), dict)
    }
    citations = base["source"]["citations"] + own.get("source", {}).get("citations", [])
    return data | {"source": data["source"] | {"citations": citations}}


def _source(data: Data, borrowable: Mapping[str, Reading]) -> Source:
    work = data["source"]["work"]
    citations: dict[str, dict[str, Citation]] = {}
    for entry in data["source"]["citations"]:
        one_of(("stated", "inferred", "supplied"), entry["standing"], "a standing")
        citation = Citation(
            entry.get("work", work), _places(entry), entry["standing"], entry.get("says", "")
        )
        cited = citations.setdefault(entry.get("under", ""), {})
        cited.update(dict.fromkeys(entry["rules"].split(), citation))
    for rule in data["source"].get("uncited", "").split():
        del citations[""][rule]
    borrowed = data.get("borrowed_readings", "").split()
    readings = {name: borrowable[name]._replace(sentences=()) for name in borrowed} | {
        name: Reading(
            name,
            own["question"],
            own["options"],
            _places(own) if work == ENTRY else (),
            own.get("rule", name.replace("_", "-")),
        )
        for name, own in data.get("readings", {}).items()
    }
    otherwise = Citation(data["source"].get("otherwise", work), (), "supplied")
    terms, without_rule = Terms(**data.get("terms", {})), data["source"].get("without_rule", {})
    return Source(citations, otherwise, readings, terms, without_rule)


def _places(entry: Data) -> tuple[str, ...]:
    return tuple(entry["place"].split(", ")) if "place" in entry else ()


def _check(settings: Data, readings: Mapping[str, Reading]) -> None:
    """A misspelt choice would otherwise be played, in silence, as the other one."""
    if "game" in readings:  # A reading is a trait of every table, and ``game`` is taken.
        raise ValueError("game cannot be a reading.")
    if settings.get("building") and any("-or-" in str(value) for value in settings.values()):
        raise ValueError("where there is building, a card has one value.")
    for name, value in settings.items():
        kind: Any = Settings.__annotations__[one_of(Settings.__annotations__, name, "a setting")]
        for option in (value, *(readings[name].options if name in readings else ())):
            if str(kind).startswith("typing.Literal") and option not in get_args(kind):
                raise ValueError(f"{name} is {' or '.join(get_args(kind))}, not {option}.")
        if isinstance(kind, type) and not isinstance(value, kind):
            raise ValueError(f"{name} needs {'' if kind is str else 'no '}quotation marks.")
