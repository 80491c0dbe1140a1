"""A French owner answers a Dutch guest."""

import re

import pytest
from playwright.sync_api import expect

from aiassist.models import Proposal
from gite.core import queue
from gite.core.models import Job, Site
from inbox.models import GapOffer
from tests.aiassist.proposals.test_her_language import dutch, replies
from tests.browser.audit import PHONE, audit
from tests.support.drafts import submits, written
from tests.support.factories import ThreadFactory, stay_in
from tests.support.model_server import error
from tests.support.outreach import gap_url, one_night_gap
from tests.support.translator import translator

expect.set_options(timeout=20_000)
HERS, THEIRS = "La voisine vous donnera la clé.", "De buurvrouw geeft u de sleutel."


@pytest.fixture
def stay(cottage, live_server):
    Site.objects.update(language="fr", local_url=live_server.url)
    return stay_in(90)


@pytest.fixture
def page(open_page, owner):
    return open_page(PHONE, owner, locale="fr-BE")


def arrives(stay):
    thread = ThreadFactory(text=dutch(stay, "Mogen we op de laatste dag om 12:00 vertrekken?"))
    queue.run_due()
    return f"/owner/inbox/{thread.pk}/"


def work(page):
    """Do the job that the page is about to ask for."""
    for _ in range(200):
        if Job.objects.filter(lane="click").exists():
            return queue.run_due()
        page.wait_for_timeout(100)
    pytest.fail("The page asked for nothing.")


def test_she_reads_says_what_she_wants_and_writes_in_french(stay, page, model_server):
    days = f"du {written(stay.check_in, 'fr')} au {written(stay.check_out, 'fr')}"
    french = f"Bonjour, nous sommes 2 adultes, {days}. Pouvons-nous partir à 12:00 le dernier jour ?"
    request = {"check_in": stay.check_in, "check_out": stay.check_out, "children": None, "guests": 2}
    model_server.play(
        translator(lambda *_: french),
        submits(
            request | {"party_evidence": "2 volwassenen"},
            reply="Hallo,\n\nHet huis is vrij, voor {{total}}.\n\nU mag om 12:00 vertrekken.\n\nAnne",
            reply_translation="Bonjour,\n\nLa maison est libre, pour {{total}}.\n\n"
            "Vous pouvez partir à 12:00.\n\nAnne",
            settled_by_owner=["late_departure"],
        ),
        error(402),
        translator(lambda *_: THEIRS),
    )
    page.goto(arrives(stay))
    box, version = page.locator("#reply"), page.locator("#translation")
    expect(box).to_have_value(re.compile("la maison est libre", re.I))
    work(page)
    expect(page.get_by_text(french)).to_be_visible()
    expect(page.locator(".original .typed")).to_be_hidden()
    page.get_by_label("Dites ce que vous voulez").fill("oui pour le chien, départ à midi d’accord")
    page.get_by_role("button", name="Réécrire").click()
    work(page)
    expect(version).to_contain_text("om 12:00 vertrekken")
    box.fill(box.input_value().replace("\n\nAnne", f"\n\n{HERS}\n\nAnne"))
    work(page)
    expect(version.get_by_role("alert")).to_contain_text("n’est pas traduit")
    page.get_by_role("button", name="Envoyer la réponse").click()
    expect(page.locator("#outcome")).to_contain_text("Rien n’est parti")
    version.get_by_role("button", name="Réessayer").click()
    work(page)
    expect(version).to_contain_text(THEIRS)
    expect(page.locator("textarea:visible")).to_have_count(1)
    audit(page)
    page.get_by_role("button", name="Envoyer la réponse").click()
    expect(page.locator(".bubble.mine").get_by_text(HERS)).to_be_visible()
    assert replies() == [Proposal.objects.exclude(sent=None).get().reply]
    assert (THEIRS in replies()[0], len(model_server.requests)) == (True, 4)


def test_with_no_model_she_has_ready_replies_a_translator_and_a_second_click(stay, page):
    page.goto(arrives(stay))
    page.get_by_role("button", name="Écarter").click()
    page.get_by_role("button", name="Écrire moi-même").click()
    page.get_by_text("Réponses toutes prêtes").click()
    page.get_by_role("button", name="Vers quelle heure").click()
    box = page.locator("#reply")
    expect(box).to_have_value(re.compile("Hoe laat denkt u"))
    box.fill(box.input_value().replace("komen?", f"komen?\n{HERS}"))
    expect(page.locator("#translation mark")).to_have_text(HERS)
    expect(page.get_by_role("button", name="Google")).to_have_count(3)
    page.get_by_role("button", name="Envoyer la réponse").click()
    expect(page.get_by_role("alert")).to_contain_text(HERS)
    audit(page)
    assert replies() == []
    page.get_by_role("alert").get_by_role("button").click()
    expect(page.locator(".bubble.mine")).to_contain_text(HERS)


def test_she_adds_to_an_offer_in_french(stay, page, model_server):
    model_server.play(error(402), translator(lambda *_: THEIRS))
    page.goto(gap_url(*one_night_gap()[:2]))
    box, version = page.locator("textarea"), page.locator("#checked")
    box.fill(box.input_value().replace("Smeets,", f"Smeets,\n\n{HERS}"))
    work(page)
    version.get_by_role("button", name="Réessayer").click()
    work(page)
    expect(version).to_contain_text(THEIRS)
    for language, words in (("Néerlandais", THEIRS), ("Français", HERS)):
        page.locator("#letter").get_by_role("button", name=language).click()
        expect(box).to_have_value(re.compile(words))
    page.locator("#id_price").fill("77")
    expect(box).to_have_value(re.compile(rf"{HERS}.*77,00", re.S))
    audit(page)
    page.locator("[name=send]").click()
    expect(page.locator("[name=send]")).to_contain_text("Ada Finch")
    assert re.search(rf"{THEIRS}.*77,00", GapOffer.objects.get().message.text, re.S)
