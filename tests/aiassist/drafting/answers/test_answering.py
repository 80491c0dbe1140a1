import re
from datetime import date, timedelta

import pytest
from django.utils import translation

from aiassist.drafting.answers.amenities import SENTENCES
from bookings.models import Amenity, Cottage, Fee, HouseFact, Season, Status
from bookings.payments.references import payment_reference
from tests.aiassist.drafting.answers.conftest import review_of
from tests.support.drafts import ENQUIRY, analyse, kinds, written
from tests.support.factories import BookingFactory, stay_in

pytestmark = pytest.mark.usefixtures("cottage")
TERMS = "Just in case, what would it cost if we had to cancel?"
ACCOUNT = "What is your bank account number, please?"


def test_questions_are_answered_from_amenities_and_facts_and_the_rest_is_listed():
    result = analyse("Hello. Is there wifi? Do you have a pool? Is there a bakery? Can we go fishing?")
    for sentence in ("has Wi-Fi", "no swimming pool", "has a bakery", "on your other question"):
        assert sentence in result["reply"]
    assert [warning["words"] for warning in result["warnings"]] == ["Can we go fishing?"]
    assert result["answered"] == ["wifi", "pool", "shops"]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Is the final cleaning included in the price?", "€60 per stay"),
        ("Wie hoch ist die Kurtaxe?", "pro Person und Nacht"),
        ("Y a-t-il un nombre minimum de nuits ?", "de 2 nuits, ou jusqu’à 4 nuits"),
        ("What is the maximum length of a stay?", "28 nights"),
        ("How far in advance can we book?", "11 January 2029"),
        ("Do we have to arrive on a Saturday?", "any day of the week"),
        ("Wat zijn de annuleringsvoorwaarden?", "14 dagen voor aankomst kost dat 50%"),
        ("Where exactly is the cottage?", "The house is in Villers-la-Ville."),
        ("Is there parking?", "You can park at the house (for two cars)."),
        ("Is electricity charged extra?", "no extra charge"),
        ("Is there a damage deposit?", "do not ask for a damage deposit"),
        ("What is the charge for an extra person?", "€15 per person per night, beyond 4 guests"),
        ("How much is the advance, and when is the balance due?", "30% is paid on booking"),
        ("How many bathrooms are there?", "A bath and a shower"),
        ("How many bathrooms are there?", "The house has 1 bathroom."),
        ("Which beds are there in the bedrooms?", "Two single beds"),
        ("How far is the abbey?", "Abbey ruins: 1.1\N{NBSP}km from the house."),
        ("What is there to do in the area?", "A path through the woods"),
        ("Hello, we are thinking of coming back. Are dogs still welcome?", "Pets are welcome"),
        ("Wo ist der nächste Bäcker?", "Bäckerei"),
    ],
)
def test_the_site_s_own_data_answers_and_passes_the_checks(text, answer):
    result = analyse(text)
    assert answer in result["reply"]
    assert result["warnings"] == []


def test_a_metered_fee_and_a_season_s_arrival_day_are_stated():
    Fee.objects.create(names={"en": "Electricity"}, amount="0.40", unit="meter", meter_unit="kWh")
    Season.objects.filter(min_nights=4).update(arrival_days=[5])
    reply = analyse("Is electricity charged extra? Do we have to arrive on a Saturday?")["reply"]
    assert "€0.40 per kWh" in reply
    assert "Summer: arrival on Saturday" in reply
    assert "no extra charge" not in reply


def test_an_amenity_that_the_owner_said_nothing_of_is_not_denied():
    result = analyse("Hello, is there a sauna?")
    assert ("about this: sauna" in result["reply"], "no sauna" in result["reply"]) == (True, False)
    assert kinds(result) == {"unanswered_question"}


def test_every_amenity_has_its_two_sentences_in_every_language():
    assert set(SENTENCES) == set(Amenity.Key)
    for pair in SENTENCES.values():
        wordings = set()
        for language in ("fr", "en", "nl", "de"):
            with translation.override(language):
                wordings |= set(map(str, pair))
        assert len(wordings) == 8


def test_a_private_fact_is_never_given():
    HouseFact.objects.create(subject="Door code", answer={"en": "The door code is 9911."}, is_private=True)
    reply = analyse("Hello, what is the door code? And the wifi password?")["reply"]
    assert not re.search("9911|4827|nid-sous", reply)


def test_a_dog_in_the_party_asks_nothing_and_nothing_is_said_twice():
    assert analyse("Hello, is it free from 10 to 17 July? We are 2 adults and a dog.")["answered"] == []
    reply = analyse("Is there a garden? Is the garden fenced?")["reply"]
    assert reply.count("garden") == 1


def test_close_to_arrival_the_usual_instalments_are_not_promised():
    result = analyse(ENQUIRY + " How much is the advance?", today=date(2027, 6, 20))
    assert result["reply"].count("whole amount is due on booking") == 1
    assert "30%" not in result["reply"]


def test_a_booked_guest_is_told_her_own_terms_and_not_today_s(draft):
    booking = BookingFactory(stay=stay_in(60))
    Cottage.objects.update(cancellation_tiers=[{"days": 1, "percent": 0}])
    proposal = draft(TERMS, booking)
    assert f"{written(booking.check_in - timedelta(14))}: €{booking.total / 2:,.2f}" in proposal.reply
    assert review_of(proposal.thread).warnings == []


def test_only_a_known_guest_with_an_agreed_booking_gets_the_account(draft):
    booking = BookingFactory(status=Status.AWAITING_ADVANCE)
    proposal = draft(ACCOUNT, booking)
    assert "BE68 5390 0754 7034" in proposal.reply
    assert payment_reference(booking) in proposal.reply
    assert review_of(proposal.thread).warnings == []
    assert "BE68" not in draft(ACCOUNT).reply
    assert "BE68" not in draft(ACCOUNT, BookingFactory(status=Status.OFFERED)).reply


def test_a_platform_s_guest_gets_no_price_account_or_terms(draft):
    HouseFact.objects.create(subject="Is there a sauna?", answer={"en": "The sauna costs €20."})
    text = f"Can we bring a dog? Is there a sauna? {ACCOUNT} {TERMS}"
    proposal = draft(text, BookingFactory(), platform="airbnb")
    assert "Pets are welcome" in proposal.reply
    assert not re.search("€|BE68|cancel", proposal.reply)
    assert len(review_of(proposal.thread).answers.unanswered) == 3
