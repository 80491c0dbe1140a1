"""A French owner adds her own words to an offer or a follow-up for a Dutch guest."""

from decimal import Decimal
from itertools import permutations

import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from aiassist.models import LetterLine, MessageTranslation
from aiassist.outreach.letters import follow_up_letter, offer_letter
from aiassist.outreach.sending import find_quote
from aiassist.outreach.wording import Wording, forget_lines
from bookings.calendar.stay import Stay
from bookings.models import Amenity, HouseFact
from gite.core import queue
from gite.core.languages import LANGUAGES
from gite.core.models import Site
from gite.privacy.erasure.guest import erase
from gite.privacy.scope import Scope
from inbox.models import FollowUp, GapOffer, Thread
from tests.support.factories import stay_in
from tests.support.model_server import error
from tests.support.outreach import bodies, fields, gap_url, send_anyway, send_quote
from tests.support.translator import asked, translator

HERS, THEIRS = "Les cerisiers seront en fleurs à ce moment-là.", "De kersenbomen staan dan in bloei."


@pytest.fixture
def desk(desk, settings):
    Site.objects.update(language="fr")
    desk.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    return desk


@pytest.fixture
def url(gap):
    return gap_url(gap[0], gap[1])


def shown(page, selector="#checked"):
    return BeautifulSoup(page.text, "html.parser").select_one(selector).text


def add(desk, url, words=HERS):
    page = desk.get(url)
    return desk.post(url, fields(page, text=fields(page)["text"][0].replace("\n\n", f"\n\n{words}\n\n", 1)))


def wait(desk, url, page, **pressed):
    """As the page does, once she has stopped typing."""
    page = desk.post(url, fields(page, **pressed))
    queue.run_due()
    return desk.post(url, fields(page))


def test_she_writes_in_french_and_the_guest_gets_dutch_at_her_price(desk, gap, url, post, model_server):
    model_server.play(translator(lambda *_: THEIRS))
    page = wait(desk, url, add(desk, url))
    page = desk.post(url, fields(page, price="77"))
    assert THEIRS in shown(page)
    desk.post(url, fields(page, send=""))
    (body,) = bodies(post, gap[1].guest.email)
    assert THEIRS in body
    assert "extra nacht aanbieden voor €\xa077,00" in body
    assert HERS not in body
    assert [asked(one) for one in model_server.requests] == [[(1, "nl", HERS)]]
    assert HERS in MessageTranslation.objects.get(message=GapOffer.objects.get().message).text


def test_a_follow_up_goes_the_same_way(owner, cottage, time_passes, request):
    thread = send_quote(owner, stay_in(60))
    Thread.objects.update(language="nl")
    time_passes(days=4)
    desk, url = request.getfixturevalue("desk"), f"/owner/calendar/filling/quotes/{thread.pk}/"
    request.getfixturevalue("model_server").play(translator(lambda *_: THEIRS))
    desk.post(url, fields(wait(desk, url, add(desk, url)), send=""))
    assert THEIRS in FollowUp.objects.get().message.text


def test_nothing_is_asked_while_she_types_nor_sent_before_she_has_seen_it(desk, url, model_server):
    model_server.play(translator(lambda *_: THEIRS))
    page = add(desk, url)
    assert not LetterLine.objects.exists()
    for _ in range(2):
        page = desk.post(url, fields(page, send=""))
        assert "pas encore traduits" in shown(page)
    queue.run_due()
    page = desk.post(url, fields(page, send=""))
    assert THEIRS in shown(page)
    assert not GapOffer.objects.exists()
    desk.post(url, fields(page, send=""))
    assert THEIRS in GapOffer.objects.get().message.text


def test_a_failure_keeps_her_words_and_is_tried_again_only_on_her_click(desk, url, model_server):
    model_server.play(error(402), translator(lambda *_: THEIRS))
    page = wait(desk, url, wait(desk, url, add(desk, url)))
    assert "crédit" in shown(page)
    assert HERS in fields(page)["text"][0]
    assert THEIRS in shown(wait(desk, url, page, again=""))


def test_a_translation_with_another_figure_is_dropped_and_she_can_go_on_without(desk, url, model_server):
    words = "Le marché du village ouvre à 8h, et il vaut le détour."
    model_server.play(translator(lambda *_: "De dorpsmarkt opent om 9 uur en is de moeite waard."))
    page = desk.post(url, fields(wait(desk, url, add(desk, url, words)), turn="guests"))
    assert fields(page)["text"][0].startswith(f"Beste Daan Smeets,\n\n{words}")
    page = desk.post(url, fields(page, send=""))
    assert not GapOffer.objects.exists()
    send_anyway(desk, url, page)
    assert words in GapOffer.objects.get().message.text


def test_the_box_turns_to_the_guests_language_and_back(desk, url, model_server):
    model_server.play(translator(lambda *_: THEIRS))
    page = wait(desk, url, add(desk, url))
    turned = desk.post(url, fields(page, turn="guests"))
    assert THEIRS in fields(turned)["text"][0]
    assert fields(desk.post(url, fields(turned, turn="hers")))["text"] == fields(page)["text"]


def test_a_bad_price_loses_neither_her_words_nor_their_language(desk, url, model_server):
    page = desk.post(url, fields(add(desk, url), price="cher"))
    posted = fields(desk.post(url, fields(page, price="60")))
    assert posted["side"] == ["hers"]
    assert HERS in posted["text"][0]
    assert "60,00" in posted["text"][0]


def test_the_price_may_be_written_in_another_way_by_the_model_but_not_left_out(desk, url, model_server):
    model_server.play(translator(lambda *_: "Voor u is dat 50 euro."))
    page = desk.post(url, fields(desk.get(url), price="50"))
    text = fields(page)["text"][0]
    line = next(one for one in text.splitlines() if "50,00" in one and "Je vous propose" in one)
    assert "doit" in shown(desk.post(url, fields(page, text=text.replace(line, ""), send="")), ".bad")
    page = desk.post(url, fields(page, text=text.replace(line, "Pour vous, ce sera 50,00 €.")))
    desk.post(url, fields(wait(desk, url, page), send=""))
    assert "50 euro" in GapOffer.objects.get().message.text


def test_what_the_model_adds_takes_a_second_click_and_no_secret_reaches_it(desk, gap, url, model_server):
    Amenity.objects.update_or_create(key="pool", defaults={"present": False})
    HouseFact.objects.create(subject="Code", answer={"fr": "4827"}, is_private=True)
    model_server.play(translator(lambda *_: "De code is [private 1]. Het zwembad is verwarmd."))
    page = wait(desk, url, add(desk, url, "Le code est 4827. Il fera beau chez nous."))
    page = desk.post(url, fields(page, send=""))
    assert "zwembad" in shown(page, ".notice.warning q")
    assert "De code is 4827." in shown(page)
    assert "4827" not in model_server.all_text()
    assert not GapOffer.objects.exists()


def test_with_no_model_a_french_sentence_takes_a_second_click_however_long_it_was_shown(desk, url):
    page = add(desk, url)
    assert shown(page, "#her-words") == HERS
    for _ in range(2):
        page = desk.post(url, fields(page, send=""))
        assert not GapOffer.objects.exists()
    send_anyway(desk, url, page)
    assert HERS in GapOffer.objects.get().message.text


def test_only_her_own_line_waits_in_any_two_languages(owner, gap, time_passes):
    (night, booking, _after), thread = gap, send_quote(owner, stay_in(90))
    time_passes(days=4)
    quote, longer = find_quote(thread.pk), Stay(booking.check_in, night.check_out)
    for hers, theirs in permutations(LANGUAGES, 2):
        booking.guest.language = quote.thread.language = theirs
        with translation.override(hers):
            for letter in (offer_letter(booking, night, longer, Decimal(1250)), follow_up_letter(quote)):
                assert Wording(letter, letter.translation, True).text == letter.text
                assert Wording(letter, f"{letter.translation}\n{HERS}", True).waiting == [HERS]


def test_her_lines_are_forgotten_after_a_day_and_with_any_guest(desk, gap, url, model_server, time_passes):
    model_server.play(translator(lambda *_: THEIRS), repeat=True)
    wait(desk, url, add(desk, url))
    forget_lines.run()
    assert LetterLine.objects.exists()
    time_passes(days=1, minutes=1)
    forget_lines.run()
    assert not LetterLine.objects.exists()
    wait(desk, url, add(desk, url))
    erase(Scope.of_guest(gap[2].guest))
    assert not LetterLine.objects.exists()
