"""The TEI file, read here without the package's own parser."""

import hashlib
import os

import pytest
from lxml import etree

from casino.paths import project_root

FOLDER = project_root() / "source_texts"
WITNESS = (FOLDER / "pierer-1857-casino.txt").read_bytes()
TEI = etree.parse(FOLDER / "casino.tei.xml")


def select(path, within=TEI):
    return within.xpath(path, namespaces={"t": "http://www.tei-c.org/ns/1.0"})


def test_the_witness_is_untouched():
    digest = "e3af9e30578508a18fe4f2911061946ecf521cf8ac4a7650006ed8e1164cb1f0"
    assert hashlib.sha256(WITNESS).hexdigest() == digest


def test_undoing_our_interventions_gives_back_the_witness():
    not_ours = ".//text()[not(ancestor::t:corr | ancestor::t:expan | ancestor::t:rdg)] | .//t:pb"

    def undone(sentence):
        # Zeno marks a page break with the number of the page that ends.
        return "".join(
            node if isinstance(node, str) else f"[{int(node.get('n')) - 1}]"
            for node in select(not_ours, sentence)
        )

    heading = select("string(//t:witness/t:title[@type='heading'])")
    first_page = select("string(//t:pb/@n)")
    entry = " ".join(map(undone, select("//t:s")))
    assert f"{heading}\n\n[{first_page}] {entry}".encode() == WITNESS


def test_the_body_is_twenty_german_sentences_and_nothing_else():
    assert select("//t:s/@xml:id") == [f"s{number}" for number in range(1, 21)]
    assert select("//t:text/@xml:lang") == ["de"]
    assert not select("//t:body//text()[normalize-space()][not(ancestor::t:s)]")


def test_every_pointer_has_its_target():
    pointers = {p for value in select("//@ana | //@resp | //@wit") for p in value.split()}
    assert pointers == {f"#{id_}" for id_ in select("//*[not(self::t:s)]/@xml:id")}


def test_every_intervention_is_signed_and_only_the_certain_are_adopted():
    assert not select("(//t:corr | //t:rdg)[not(@resp and @cert)]")
    assert set(select("//t:corr/@cert")) == {"high"}
    assert "high" not in select("//t:rdg/@cert")


def test_it_is_valid_tei():
    path = os.environ.get("CASINO_TEI_SCHEMA")
    if not path:
        pytest.skip("CASINO_TEI_SCHEMA is unset: it must name a copy of the TEI's tei_all.rng")
    etree.RelaxNG(etree.parse(path)).assertValid(TEI)
