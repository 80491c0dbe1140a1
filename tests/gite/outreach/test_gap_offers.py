"""Suggesting an offer of extra nights, and sending it."""

import re
from decimal import Decimal

import pytest
from django.utils import translation

from aiassist.models import MessageTranslation
from bookings.calendar.holds import block_dates, unblock_dates
from bookings.calendar.stay import Stay
from bookings.checkin import requests
from bookings.lifecycle import cancel_booking
from bookings.models import Booking, Guest, Role, Season, Status
from bookings.pricing.party import Party
from bookings.quotes import load_tariff, quote_stay
from gite.core import clock, formats
from gite.desk.today import morning
from inbox import outbox, services
from inbox.models import Channel, GapOffer, Message, OptOut, Outgoing
from inbox.outreach import gaps
from tests.support.factories import BookingFactory, GuestFactory, ThreadFactory, stay_in
from tests.support.outreach import (
    OVERVIEW,
    OWNER,
    bodies,
    change,
    fields,
    gap_url,
    send_anyway,
    send_offer,
    write,
)


def suggested():
    return [(one.nights, list(one.neighbours)) for one in gaps.to_offer(load_tariff(), clock.today())]


def test_today_suggests_a_short_gap_last_and_sends_nothing(desk, gap):
    night, before, after = gap
    ThreadFactory()
    page = desk.get("/owner/").text
    assert page.index("Messages to answer") < page.index("Fill the calendar")
    assert "Daan Smeets and Ada Finch" in page
    assert suggested() == [(night, [before, after])]
    assert "Fill the calendar" not in morning.write(clock.today())
    assert not Message.objects.filter(author=Role.OWNER).exists()


def test_a_gap_as_long_as_the_minimum_or_beside_a_request_is_not_suggested(cottage):
    Season.objects.update(min_nights=3)
    first = BookingFactory(stay=stay_in(40))
    BookingFactory(stay=stay_in(47))
    BookingFactory(stay=stay_in(52), status=Status.OFFERED)
    assert suggested() == []
    block_dates(stay_in(37, 1))
    assert suggested() == [(stay_in(38, 2), [first])]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda booking: Guest.objects.filter(pk=booking.guest_id).update(email=""),
        lambda booking: Guest.objects.filter(pk=booking.guest_id).update(email="a@guest.booking.com"),
        lambda booking: Booking.objects.filter(pk=booking.pk).update(is_quiet=True),
        lambda booking: Booking.objects.filter(pk=booking.pk).update(awaits_erasure=True),
        lambda booking: OptOut.objects.create(email=booking.guest.email),
        lambda booking: services.open_thread(
            booking.guest, Channel.PASTED, booking=booking, platform="Airbnb"
        ),
        lambda booking: write(booking, "Is there wifi?"),
        lambda booking: requests.ask(booking, booking.stay, Party(3), (), seen=None),
    ],
    ids=["no address", "relay", "quiet", "erased", "refused", "platform", "unanswered", "asks for a change"],
)
def test_some_guests_get_no_offer(gap, spoil):
    night, before, after = gap
    spoil(before)
    assert suggested() == [(night, [after])]


def test_the_draft_is_in_the_guests_language_at_the_tariffs_price(desk, gap):
    night, before, _after = gap
    longer = Stay(before.check_in, night.check_out)
    price = quote_stay(longer, before.party, today=clock.today()).total - before.total
    page = desk.get(gap_url(night, before))
    with translation.override("nl"):
        assert f"extra nacht aanbieden voor {formats.money(price)}" in fields(page)["text"][0]
    assert f"this extra night for {formats.money(price)}" in page.text


def test_the_draft_follows_her_price_and_keeps_her_words(desk, gap):
    night, _before, after = gap
    url = gap_url(night, after)
    posted = fields(desk.get(url))
    posted["text"] = [posted["text"][0].replace("Kind regards", "The roses are out.\n\nKind regards")]
    # The message that she has read is not the one for this price.
    page = desk.post(url, posted | {"price": "49,50", "send": ""})
    assert page.status_code == 422
    assert not GapOffer.objects.exists()
    desk.post(url, fields(page, send=""))
    sent = GapOffer.objects.get()
    assert sent.price == Decimal("49.50")
    assert "€49.50" in sent.message.text
    assert "The roses are out." in sent.message.text


@pytest.mark.parametrize("price", ["", "cheap", "-5", "1000000"])
def test_a_bad_price_is_refused_and_loses_nothing(desk, gap, price):
    url = gap_url(gap[0], gap[2])
    posted = fields(desk.get(url))
    page = desk.post(url, posted | {"price": price, "text": posted["text"][0] + "\nSee you!", "send": ""})
    assert page.status_code == 422
    assert "See you!" in fields(desk.post(url, fields(page, price="40")))["text"][0]
    assert not GapOffer.objects.exists()


def test_a_message_with_another_price_cannot_leave_and_a_doubtful_one_takes_a_second_click(desk, gap):
    url = gap_url(gap[0], gap[2])
    posted = fields(desk.post(url, fields(desk.get(url), price="50")), send="")
    text = posted["text"][0]
    page = desk.post(url, posted | {"text": text.replace("€50.00", "€150.00")})
    assert "must give the price" in desk.post(url, fields(page, send="")).text
    page = desk.post(url, posted | {"text": text + "\nThe cleaning costs €17."})
    assert "does not come from your prices" in page.text
    assert not GapOffer.objects.exists()
    send_anyway(desk, url, page)
    assert GapOffer.objects.count() == 1


def test_a_second_click_sends_once_with_a_way_to_refuse(desk, client, gap, post):
    night, before, after = gap
    posted = fields(desk.get(gap_url(night, before)), send="")
    for _click in range(2):
        desk.post(gap_url(night, before), posted)
    (body,) = bodies(post, before.guest.email)
    assert "you could stay on" in MessageTranslation.objects.get(language="en").text
    assert suggested() == [(night, [after])]

    refuse = re.search(r"/nl/no-offers/\S+", body)[0]
    client.get(refuse)
    assert not OptOut.objects.exists()
    for _click in range(2):
        client.post(refuse, {"do": "refuse"})
    assert OptOut.objects.get().email == before.guest.email
    assert len(bodies(post, before.guest.email)) == 2
    client.post(refuse, {"do": "allow"})
    assert not OptOut.objects.exists()
    assert client.post(refuse[:-2] + "x/", {"do": "refuse"}).status_code == 404


def test_refusing_beforehand_mails_no_stranger(client, gap, post):
    for address in (gap[1].guest.email.upper(), "stranger@example.com"):
        assert "no more offers" in client.post("/en/no-offers/", {"email": address}).text
    assert suggested() == [(gap[0], [gap[2]])]
    assert bodies(post, "stranger@example.com") == []
    assert "/en/no-offers/" in client.get("/en/write/").text


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda night, booking: block_dates(night),
        lambda night, booking: write(booking, "We may come late."),
        lambda night, booking: services.send_reply(services.thread_of(booking), "See you!", user=None),
        lambda night, booking: cancel_booking(booking, by=OWNER, at_wish_of=Role.GUEST),
        lambda night, booking: change(booking, party=Party(5)),
    ],
    ids=["taken", "guest wrote", "owner wrote", "cancelled", "repriced"],
)
def test_a_click_on_an_old_page_sends_nothing(desk, gap, meanwhile):
    night, before, _after = gap
    posted = fields(desk.get(gap_url(night, before)), send="")
    posted["text"][0] += "\nTot gauw!"
    meanwhile(night, before)
    assert "Tot gauw!" in desk.post(gap_url(night, before), posted).text
    assert not GapOffer.objects.exists()


def test_the_second_neighbours_draft_starts_from_her_price_for_the_first(desk, gap):
    night, before, after = gap
    send_offer(desk, night, before, "50")
    assert "€50.00" in fields(desk.get(gap_url(night, after)))["text"][0]


def test_an_offer_that_waits_for_the_mail_server_does_not_outlive_its_nights(desk, gap, post):
    night, before, _after = gap
    send_offer(desk, night, before)
    block = block_dates(night)
    assert bodies(post, before.guest.email) == []
    unblock_dates(block.pk)
    outbox.try_again(Outgoing.objects.get(cause="gap_offer"))
    assert Outgoing.objects.get(cause="gap_offer").status == Outgoing.Status.WITHDRAWN


def test_a_dismissed_gap_can_be_brought_back(desk, gap):
    night, before, _after = gap
    for _click in range(2):
        desk.post(f"{OVERVIEW}gaps/{night.check_in}/dismiss/")
    assert "Fill the calendar" not in desk.get("/owner/").text
    assert OVERVIEW in desk.get("/owner/calendar/").text
    desk.post(f"{OVERVIEW}offers/{GapOffer.objects.get(booking=before).pk}/restore/")
    assert suggested() == [(night, [before])]


def test_today_shows_three_suggestions_and_leads_to_the_rest(desk):
    for days in range(10, 35, 5):
        BookingFactory(stay=stay_in(days), guest=GuestFactory())
    assert desk.get("/owner/").text.count("Offer 1 vacant night") == 3
    assert desk.get(OVERVIEW).text.count("Offer 1 vacant night") == 4
