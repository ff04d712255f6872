"""All the work of others that we pass on is credited, and comes with its licence."""

import json
import re
import tomllib
import zipfile

import lxml.html
import pytest

from casino.browser.bundles import bundle_folder
from casino.language import languages
from casino.paths import vendor
from casino.third_party import CreditError, fetched_credits, load_credits
from harness.sites import CHECKOUT

# Words by which each licence is known. Without them a credit points to the wrong text.
WORDS = {
    "0BSD": "for any purpose with or without fee is hereby granted",
    "Apache-2.0": "Apache License Version 2.0",
    "BSD-2-Clause": "Redistribution and use in source and binary forms",
    "BSD-3-Clause": "may be used to endorse or promote",
    "LGPL-2.1-only": "GNU LESSER GENERAL PUBLIC LICENSE Version 2.1",
    "LGPL-3.0-or-later": "GNU LESSER GENERAL PUBLIC LICENSE Version 3",
    "MIT": "Permission is hereby granted, free of charge",
    "MPL-2.0": "Mozilla Public License Version 2.0",
    "OFL-1.1": "SIL OPEN FONT LICENSE Version 1.1",
    "Python-2.0.1": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
}


def settings(name):
    return tomllib.loads((CHECKOUT / name).read_text(encoding="utf-8"))


def test_every_credit_has_the_text_of_the_licence_that_it_names():
    for credit in load_credits():
        assert WORDS[credit.licence] in " ".join(credit.text.split()), credit.title


@pytest.mark.parametrize(
    ("table", "pin"),
    [
        ("new", {"npm": "stranger@1.0.0"}),
        ("new", {"pypi": {"stranger==1.0": "hash"}}),
        ("wheels", {"pypi": {"segno==1.6.6": "hash", "stranger==1.0": "hash"}}),
    ],
)
def test_a_package_cannot_be_pinned_without_a_credit(table, pin):
    with pytest.raises(CreditError, match=r"add \[credits\.stranger\]"):
        list(fetched_credits(settings("vendor.toml") | {table: pin}))


def test_a_credit_cannot_outlive_its_package():
    pins = settings("vendor.toml")
    del pins["courts"]
    with pytest.raises(CreditError, match="credits svg-cards, but does not pin it"):
        list(fetched_credits(pins))


def test_every_folder_in_the_wheel_is_credited_and_its_licences_declared():
    project = settings("pyproject.toml")
    shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["vendor"]
    credited = load_credits()
    assert set(shipped) - {place for one in credited for place in one.found_in} == {"licences"}
    declared = set(project["project"]["license"].split(" AND "))
    assert declared == {"MIT", "CC-BY-4.0", *(one.licence for one in credited)}


def test_every_library_that_a_script_imports_is_credited_as_it_is_locked():
    scripts = (file for file in (CHECKOUT / "web").rglob("*.ts") if ".test." not in file.name)
    source = "".join(file.read_text(encoding="utf-8") for file in scripts)
    imported = set(re.findall(r'(?:from|import) "((?:@[\w-]+/)?\w[\w-]*)[^"]*";', source))
    assert imported >= {"idiomorph", "minisearch", "valibot"}
    locked = json.loads((CHECKOUT / "package-lock.json").read_bytes())["packages"]
    credited = {(one.title, one.version, one.licence) for one in load_credits()}
    for name in imported:
        package = locked[f"node_modules/{name}"]
        offered = package["license"].strip("()").split(" OR ")
        assert credited & {(name, package["version"], licence) for licence in offered}


def test_pythons_version_and_copyright_are_those_that_pyodide_holds():
    (python,) = (one for one in load_credits() if one.title == "Python")
    lock = json.loads((vendor() / "pyodide/pyodide-lock.json").read_bytes())
    assert python.version == lock["info"]["python"]
    assert python.copyright.count("Copyright") == 4
    assert python.copyright.encode() in (vendor() / "pyodide/pyodide.asm.wasm").read_bytes()


def test_every_author_of_the_court_cards_is_named():
    (courts,) = (one for one in load_credits() if "courts" in one.found_in)
    for line in (vendor() / "courts/AUTHORS").read_text(encoding="utf-8").splitlines():
        assert line.partition(" <")[0] in courts.by


def test_the_page_leads_to_every_licence_in_the_offline_copy_too(site):
    with zipfile.ZipFile(site / "downloads/casino-offline.zip") as offline:
        page = lxml.html.fromstring(offline.read("casino-offline/book/credits.html"))
        entries = {term.text_content(): term.getnext() for term in page.xpath("//main//dt")}
        for credit in load_credits():
            entry = entries[credit.heading]
            licence, source = entry.xpath(".//a/@href")
            text = offline.read(licence.replace("..", "casino-offline")).decode()
            assert credit.text.strip() in text.replace("\r\n", "\n")
            assert source == credit.source
    assert "we have trimmed the black rim" in entries["SVG-cards 4.0.2"].text_content()


def test_every_page_leads_to_the_credits(site, site_pages):
    for name in set(site_pages) - {"book/credits.html"}:
        links = lxml.html.parse(site / name).xpath("//footer/p/a/@href")
        assert any(link.endswith("credits.html") for link in links), name


def test_no_extension_adds_a_script_or_style_that_is_not_credited(site):
    ours = {
        file.name
        for folder in (bundle_folder(), CHECKOUT / "casino/publishing/static")
        for file in folder.iterdir()
    }
    served = {file.name for file in (site / "_static").iterdir() if file.suffix in (".js", ".css")}
    ours |= {f"language-{language}.js" for language in languages()}
    assert served - ours == {"design-tabs.js", "sphinx-design.min.css"}
    assert "Chris Sewell" in (site / "_static/licences/sphinx-design.txt").read_text("utf-8")
