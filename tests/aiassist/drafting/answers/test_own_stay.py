"""What a guest asks about her own stay: the way in, her papers and her payment."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from aiassist.drafting.conversation import Conversation
from aiassist.drafting.writer import Writer
from aiassist.kinds import Kind
from aiassist.proposals.redrafting import link_booking
from aiassist.reader import Turn
from aiassist.sentences.values import STAGES, Sentence, Understanding
from bookings.invoices.models import InvoiceRequest
from bookings.models import HouseFact, Status
from gite.core import clock
from inbox.notices.scheduled import save_scheduled
from tests.aiassist.drafting.answers.conftest import review_of
from tests.support.drafts import analyse, written
from tests.support.factories import BookingFactory, stay_in

pytestmark = pytest.mark.usefixtures("cottage")
KEYS = "Hello, how do we get the keys when we arrive?"
INVOICE = "Hello, could you send me an invoice for our stay?"
SECRETS = re.compile(r"\b4827\b|nid-sous")


@pytest.fixture
def in_guide():
    HouseFact.objects.update(is_in_guide=True)


@pytest.mark.parametrize("asked", [KEYS, "Hello, what is the wifi password?"])
@pytest.mark.parametrize("days", [1, 20])
def test_a_confirmed_guest_is_sent_to_her_guide_and_told_from_when(draft, in_guide, asked, days):
    booking = BookingFactory(stay=stay_in(days))
    proposal = draft(asked, booking)
    assert f"{booking.token}/guide/" in proposal.reply
    assert (f"From {written(booking.check_in - timedelta(3))}" in proposal.reply) == (days == 20)
    assert (SECRETS.search(proposal.reply), review_of(proposal.thread).warnings) == (None, [])


def test_nobody_else_is_sent_there(draft, in_guide, owner):
    unpaid = BookingFactory(stay=stay_in(1), status=Status.AWAITING_ADVANCE)
    for proposal in (draft(KEYS), draft(KEYS, unpaid)):
        assert ("once a booking is confirmed" in proposal.reply, "/guide/" in proposal.reply) == (True, False)
    confirmed, stranger = BookingFactory(stay=stay_in(10)), draft(KEYS + " " + INVOICE)
    link_booking(stranger, confirmed, user=owner)
    assert review_of(stranger.thread).conversation.booking == confirmed
    assert confirmed.token not in review_of(stranger.thread).proposal.reply
    assert confirmed.token not in draft(KEYS + " " + INVOICE, confirmed, platform="airbnb").reply


def test_instructions_are_promised_only_where_the_site_will_send_them(draft):
    booking = BookingFactory(stay=stay_in(20))
    proposal = draft(KEYS, booking)
    assert "I will tell you how to get in" in proposal.reply
    assert review_of(proposal.thread).answers.unanswered == [KEYS]
    save_scheduled("arrival", is_on=True, days=5, texts={})
    proposal = draft(KEYS, booking)
    assert f"practical details, on {written(booking.check_in - timedelta(5))}" in proposal.reply
    assert review_of(proposal.thread).warnings == []
    booking.is_quiet = True
    booking.save()
    assert "instructions" not in draft(KEYS, booking).reply


def test_an_invoice_is_asked_for_on_her_page_and_only_once(draft):
    booking = BookingFactory()
    proposal = draft(INVOICE, booking)
    assert f"{booking.token}/invoice/" in proposal.reply
    assert (proposal.reply.count("http"), "€" in proposal.reply) == (1, False)
    assert review_of(proposal.thread).warnings == []
    InvoiceRequest.objects.create(booking=booking, buyer={})
    assert "I have your request for an invoice" in draft(INVOICE, booking).reply


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("Hello, could you send me the contract again?", "download your contract"),
        ("Hello, can you confirm that our booking went through?", "is confirmed"),
        ("Hello, I will need an invoice for my employer. How do I get one?", "gladly make you an invoice"),
        ("Hello, could you set up the cot for us?", "The cot will be ready"),
    ],
)
def test_her_booking_answers(draft, asked, said):
    proposal = draft(asked, BookingFactory())
    assert (said in proposal.reply, review_of(proposal.thread).warnings) == (True, [])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("I have just transferred the advance. Could you let me know when it arrives?", "I will confirm it"),
        ("Je viens de virer l’acompte. Pouvez-vous me confirmer sa réception ?", "Je vous le confirmerai"),
        ("Ik heb het voorschot overgemaakt. Laat u even weten als het binnen is?", "Ik laat het u weten"),
        ("Die Anzahlung ist überwiesen. Können Sie den Eingang bestätigen?", "Ich gebe Ihnen Bescheid"),
    ],
)
def test_a_transfer_on_its_way_is_not_asked_for_again(text, said):
    booking = {"check_in": "2027-07-10", "check_out": "2027-07-17", "adults": 2, "status": "awaiting_advance"}
    result = analyse(text, booking=booking)
    assert (said in result["reply"], "€" in result["reply"], result["warnings"]) == (True, False, [])


@pytest.mark.parametrize("taken_for", [Kind.CHANGE, Kind.ENQUIRY])
def test_a_later_hour_is_no_question_of_dates(taken_for):
    text = "Could we stay a little longer, until 3 pm?"
    said = Sentence(start=0, end=len(text), chances={taken_for: 0.9, "late_departure": 0.8})
    understood = Understanding(
        length=len(text), sentences=(said,), chances={stage: {taken_for: 0.9} for stage in STAGES}
    )
    stranger = Conversation((Turn("guest", text, None, understood),), clock.today())
    guest = replace(stranger, writer=Writer((BookingFactory(),)))
    assert (stranger.kind, guest.kind) == (Kind.QUESTION, Kind.QUESTION)
