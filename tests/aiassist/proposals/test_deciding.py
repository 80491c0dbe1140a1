from datetime import timedelta

import pytest
from django.db.models import F

from aiassist.models import Proposal
from bookings.calendar.holds import block_dates
from bookings.models import Booking, Fee, HouseFact, Role, Status
from bookings.pricing.party import Party
from gite.core import formats
from inbox import services
from inbox.models import Channel, Message, Thread
from tests.support.drafts import TAKE_IT, enquiry_for
from tests.support.factories import BookingFactory, GuestFactory, ThreadFactory


def replies():
    return list(Message.objects.filter(author=Role.OWNER).values_list("text", flat=True))


def write_again(thread, text):
    services.add_message(thread, text, author=Role.GUEST, channel=Channel.SITE)


def test_preparing_sends_and_books_nothing_and_highlights_the_words_it_read(tab):
    assert (replies(), Booking.objects.count()) == ([], 0)
    assert tab.text.count("<mark>2 adults</mark>") == 2


def test_a_correct_reply_leaves_in_one_click_and_once(tab, open_tab, thread):
    second = open_tab(thread)
    tab.click("send")
    second.click("send")
    assert replies() == [tab.proposal.drafted]
    assert Proposal.objects.get().outcome == Proposal.Outcome.UNCHANGED
    assert Thread.objects.get().state == Thread.State.ANSWERED


def test_a_second_tab_with_other_words_is_told_and_keeps_them(tab, open_tab, thread):
    second = open_tab(thread)
    tab.click("send")
    second.click("send", reply="My own words")
    assert len(replies()) == 1
    assert "Nothing was done" in second.text
    assert "My own words" in second.text


def test_an_edit_with_a_false_amount_takes_a_second_click_for_that_very_text(tab):
    tab.click("send", reply="Hello, thank you for writing. The total is €12.34.")
    assert replies() == []
    tab.confirm(reply="Hello, thank you for writing. The total is €43.21.")
    assert replies() == []
    tab.confirm()
    assert replies() == ["Hello, thank you for writing. The total is €43.21."]
    assert Proposal.objects.get().outcome == Proposal.Outcome.EDITED


@pytest.mark.parametrize("reply", ["It is {{total}}.", "It is [___].", "It is [private].", " ", "x" * 20_001])
def test_a_blank_slot_or_an_impossible_reply_never_leaves(tab, reply):
    assert 'role="alert"' in tab.click("send", reply=reply).text
    assert replies() == []
    assert "anyway" not in tab.text
    assert tab.form["reply"].strip() == reply.strip()


def test_booking_holds_the_nights_once_and_puts_the_link_in_the_reply(tab, open_tab, thread, stay):
    second = open_tab(thread)
    tab.click("book")
    second.click("book")
    booking = Booking.objects.get()
    assert (booking.status, booking.stay, booking.holds_nights) == (Status.OFFERED, stay, True)
    assert replies() == []
    tab.click("send")
    assert booking.private_url() in replies()[0]


def test_booking_after_sending_drafts_a_second_reply_with_the_link(tab, open_tab, thread):
    tab.click("send")
    after = open_tab(thread).click("book")
    assert len(replies()) == 1
    after.click("send")
    assert Booking.objects.get().private_url() in replies()[1]


def test_a_draft_with_the_link_leaves_only_together_with_its_booking(open_tab, stay):
    tab = open_tab(ThreadFactory(text=enquiry_for(stay, TAKE_IT))).prepare()
    assert "nothing is booked" in tab.click("send").text
    assert (replies(), Booking.objects.count()) == ([], 0)
    tab.click("book_and_send")
    assert Booking.objects.get().private_url() in replies()[0]


@pytest.mark.parametrize("action", ["send", "book", "book_and_send"])
def test_dates_taken_between_the_proposal_and_the_click_stop_it(tab, stay, action):
    block_dates(stay)
    assert "just been taken" in tab.click(action).text
    assert (replies(), Booking.objects.count()) == ([], 0)
    assert "not available" in tab.form["reply"]
    assert 'value="book"' not in tab.text


def test_a_new_price_is_shown_before_it_is_booked(tab):
    Fee.objects.update(amount=F("amount") + 10)
    tab.post("edit")
    assert "The price has changed" in tab.click("book").text
    assert not Booking.objects.exists()
    shown = tab.text
    tab.click("book")
    assert f", {formats.money(Booking.objects.get().total)}</button>" in shown


def test_a_new_message_stops_the_click_even_after_the_draft_was_saved(tab, thread):
    write_again(thread, "Sorry, we will be 4 adults.")
    tab.post("edit", reprice=1)
    tab.click("send")
    assert replies() == []
    assert "There is a new message" in tab.text
    assert "we will be 4 adults" in tab.text


def test_correcting_the_request_reprices_the_draft_but_never_overwrites_her_words(tab, stay):
    assert "For 3 adults" in tab.post("edit", reprice=1, adults=3).form["reply"]
    tab.post("edit", reprice=1, adults=1, reply="My own words")
    assert tab.form["reply"] == "My own words"
    tab.click("book")
    assert Booking.objects.get().party == Party(1)


def test_a_field_changed_just_before_the_click_is_not_booked_unseen(tab):
    assert "The request has changed" in tab.click("book", adults=6).text
    assert not Booking.objects.exists()


def test_reversed_dates_are_named_and_kept(tab, stay):
    tab.click("book", check_out=stay.check_in - timedelta(1))
    assert "departure must come after" in tab.text
    assert tab.form["check_out"] == str(stay.check_in - timedelta(1))
    assert not Booking.objects.exists()


def test_nothing_is_booked_for_an_unknown_party(tab):
    tab.post("edit", reprice=1, adults="")
    assert "cannot be done" in tab.click("book").text
    assert not Booking.objects.exists()


def test_a_broken_rule_or_a_likely_scam_is_booked_only_after_a_confirmation(tab, open_tab, stay):
    tab.post("edit", reprice=1, check_out=stay.check_in + timedelta(1)).click("book")
    assert not Booking.objects.exists()
    tab.confirm()
    later = type(stay)(stay.check_in + timedelta(20), stay.check_out + timedelta(20))
    plot = "I will send a cheque for too much: wire the difference to my agent by Western Union."
    scam = open_tab(ThreadFactory(text=enquiry_for(later, plot))).prepare().click("book")
    assert Booking.objects.count() == 1
    assert "http" not in scam.confirm().form["reply"]
    assert Booking.objects.count() == 2


def test_another_guests_private_link_takes_a_second_click(tab, thread):
    tab.click("send", reply=f"Hello, your page is here: {ThreadFactory().private_url()}")
    assert (replies(), "someone else's booking" in tab.text) == ([], True)
    tab.click("send", reply=f"Hello, your page is here: {thread.private_url()}")
    assert len(replies()) == 1


def test_mail_through_a_platforms_relay_gets_no_price(open_tab, stay):
    thread = ThreadFactory(
        guest__email="sam.1@guest.booking.com", channel=Channel.MAIL, text=enquiry_for(stay)
    )
    assert "€" not in open_tab(thread).prepare().form["reply"]


def test_a_dismissed_proposal_cannot_be_sent_from_another_tab(tab, open_tab, thread):
    open_tab(thread).post("dismiss")
    assert "Nothing was done" in tab.click("send").text
    assert (replies(), Proposal.objects.get().outcome) == ([], Proposal.Outcome.DISMISSED)


def test_one_click_saves_an_answer_for_this_draft_and_the_next(open_tab):
    tab = open_tab(ThreadFactory(text="Hello, can we go fishing nearby?")).prepare()
    tab.post("remember", answer="There is a trout pond a mile away.", language="en")
    assert "trout pond" in tab.form["reply"]
    assert not HouseFact.objects.get(subject__icontains="fishing").is_private
    assert "trout pond" in open_tab(ThreadFactory(text="Hi! Is fishing possible?")).prepare().form["reply"]


def test_a_door_code_is_not_saved_as_an_answer_for_everyone(open_tab):
    HouseFact.objects.create(subject="Shed", answer={"en": "The code is 7351"}, is_private=True)
    tab = open_tab(ThreadFactory(text="Hello, can we go fishing nearby?")).prepare()
    assert "Not saved" in tab.post("remember", answer="Rods are in the shed: 7351.", language="en").text
    assert not HouseFact.objects.filter(subject__icontains="fishing").exists()


def test_the_link_in_words_copied_from_a_replaced_draft_still_leads_to_the_booking(open_tab, stay):
    tab = open_tab(ThreadFactory(text=enquiry_for(stay, TAKE_IT))).prepare()
    hers = tab.form["reply"] + " See you soon!"
    assert "nothing is booked" in tab.prepare(reply=hers).click("send", reply=hers).text
    tab.click("book_and_send")
    assert replies() == [hers]
    assert Booking.objects.get().private_url() in hers


def test_yesterdays_offer_still_leaves_in_one_click(open_tab, stay, time_passes):
    thread = ThreadFactory(text=enquiry_for(stay, TAKE_IT))
    open_tab(thread).prepare()
    time_passes(days=1)
    open_tab(thread).click("book_and_send")
    assert Booking.objects.get().private_url() in replies()[0]


def test_a_request_that_lost_its_nights_is_not_called_free_or_held(open_tab, time_passes):
    request = BookingFactory(status=Status.REQUESTED)
    thread = ThreadFactory(guest=request.guest, booking=request, text="Hello, is there any news?")
    time_passes(hours=25)
    block_dates(request.stay)
    tab = open_tab(thread).prepare()
    for claim in ("The house is free for your dates.", "I am holding these dates for you."):
        assert "send anyway" in tab.click("send", reply=f"Hello, thank you for writing. {claim}").text


@pytest.mark.parametrize(("channel", "is_told"), [(Channel.MAIL, True), (Channel.SITE, False)])
def test_a_new_mail_finds_the_booking_under_its_address_but_a_typed_address_does_not(
    open_tab, channel, is_told
):
    booking = BookingFactory()
    writer = GuestFactory(email=booking.guest.email)
    tab = open_tab(ThreadFactory(guest=writer, channel=channel, text=enquiry_for(booking.stay))).prepare()
    assert (booking.token in tab.form["reply"]) is is_told
    assert ("anyone can type an address" in tab.text) is not is_told


def test_a_guest_who_has_booked_is_answered_about_her_booking(open_tab):
    booking = BookingFactory(status=Status.AWAITING_ADVANCE)
    thread = ThreadFactory(
        guest=booking.guest, booking=booking, text="Hello, I have paid. How do I pay the rest?"
    )
    tab = open_tab(thread).prepare()
    assert "I have not recorded your payment yet" in tab.form["reply"]
    assert f"The next payment is {formats.money(booking.advance)}" in tab.form["reply"]
    assert 'value="book"' not in tab.text
    tab.click("send")
    assert len(replies()) == 1


def test_a_platforms_draft_has_no_price_or_link_and_books_nothing(open_tab, stay):
    text = enquiry_for(stay, f"{TAKE_IT} What is the price?")
    tab = open_tab(services.paste_message(text, name="", platform="Airbnb", submission="s")).prepare()
    assert "is free" in tab.form["reply"]
    assert not any(sign in tab.form["reply"] for sign in ("€", "http", "BE68"))
    tab.click("send", reply=tab.form["reply"] + " Or pay to BE68 5390 0754 7034.")
    assert replies() == []
    assert "Platforms do not allow" in tab.text
