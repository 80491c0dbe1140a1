"""The owner reads English here, and her guest writes Dutch."""

import html

import pytest
from django.urls import reverse

from aiassist.checks import check_reply
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.known_facts import gather_facts
from aiassist.drafting.review import Review
from aiassist.models import JournalEntry, MessageTranslation, ReadyReply
from aiassist.proposals import writing
from aiassist.proposals.deciding import dismiss_proposal
from aiassist.ready_replies import ready_replies
from aiassist.translation import filling
from bookings.models import Booking, HouseFact, Role
from gite.core import languages, queue
from inbox.models import Channel, Message, Thread
from inbox.services import add_message
from tests.support.drafts import submits, written
from tests.support.factories import BookingFactory, ThreadFactory
from tests.support.model_server import error
from tests.support.translator import asked, translator

HERS, THEIRS = "The neighbour will give you the key.", "De buurvrouw geeft u de sleutel."
DUTCH = {
    HERS: THEIRS,
    "Bring good boots.": "Neem goede laarzen mee.",
    "The total is €12.34.": "Het totaal is € 12,34.",
    "The code is [private 1].": "De code is [private 1].",
}
INTO_DUTCH = translator(lambda text, _language: DUTCH[text])


def replies():
    return list(Message.objects.filter(author=Role.OWNER).values_list("text", flat=True))


def dutch(stay, ending="Wat is de prijs?"):
    days = f"van {written(stay.check_in, 'nl')} tot {written(stay.check_out, 'nl')}"
    return f"Hallo, wij zijn met 2 volwassenen en willen {days} komen. {ending}"


def in_english(stay):
    return (
        f"Hello, we are 2 adults and want to come from {written(stay.check_in)} to {written(stay.check_out)}."
    )


@pytest.fixture
def thread(stay):
    return ThreadFactory(text=dutch(stay))


def draft(stay, reply="", translation="", **more):
    request = {"check_in": stay.check_in, "check_out": stay.check_out, "children": None, "guests": 2}
    return submits(
        request | {"dates_evidence": None, "party_evidence": "2 volwassenen"},
        language="nl",
        summary="A couple asks the price.",
        reply=f"Hallo,\n\nHet huis is vrij. Het totaal is {{{{total}}}}.\n\n{reply}\n\nGroeten,\nAnne",
        reply_translation=f"Hello,\n\nThe house is free. The total is {{{{total}}}}.\n\n"
        f"{translation}\n\nRegards,\nAnne",
        **more,
    )


@pytest.fixture
def drafted(model_server, open_tab, thread, stay):
    model_server.play(draft(stay, "Tot ziens.", "See you.", message_translation=in_english(stay)))
    open_tab(thread).prepare()
    queue.run_due()
    return open_tab(thread)


def add(tab, words, route="edit", **values):
    return tab.post(route, written=tab.form["written"].replace("See you.", words), **values)


def translated(tab):
    """As the page does: it asks until the answer is there."""
    form = tab.form
    assert tab.post("version").response.status_code == 204
    queue.run_due()
    tab.form = form
    return tab.post("version")


def findings(tab):
    review = Review(tab.proposal, Conversation.of(tab.thread))
    return [(one.kind, one.words) for one in [*review.findings, *review.translation_findings]]


def test_a_draft_and_both_its_translations_take_one_small_request(drafted, model_server, stay):
    assert (len(model_server.sizes), model_server.sizes[0] < 9000) == (1, True)
    assert drafted.text.index(in_english(stay)) < drafted.text.index("See the original")
    assert "Translating…" not in drafted.text
    assert "The house is free" in drafted.form["written"]
    drafted.click("send")
    assert "Het huis is vrij" in replies()[0]


def test_only_her_new_line_is_translated_and_she_can_read_what_she_sent(drafted, model_server, open_tab):
    model_server.play(INTO_DUTCH)
    before = drafted.proposal.reply
    translated(add(drafted, HERS)).click("send")
    assert [text for _id, _into, text in asked(model_server.requests[-1])] == [HERS]
    assert replies() == [before.replace("Tot ziens.", THEIRS)]
    assert HERS in open_tab(drafted.thread).text


def test_words_typed_after_the_version_on_screen_do_not_leave(drafted, model_server):
    model_server.play(INTO_DUTCH, repeat=True)
    hers = translated(add(drafted, HERS)).form["written"]
    assert "not translated yet" in drafted.click("send", written=hers.replace(HERS, "Bring good boots.")).text
    unseen = drafted.form
    translated(drafted).form = unseen
    assert "has just changed" in drafted.click("send").text
    assert replies() == []
    drafted.click("send")
    assert ("laarzen" in replies()[0], THEIRS in replies()[0]) == (True, False)


def test_a_translation_that_comes_late_does_not_undo_her_typing(drafted, model_server, monkeypatch):
    def types_on(*arguments):
        made = translate(*arguments)
        drafted.post("edit", written=hers.replace(HERS, "Bring good boots."))
        return made

    translate, hers = writing.translate_lines, add(drafted, HERS).form["written"]
    monkeypatch.setattr(writing, "translate_lines", types_on)
    model_server.play(INTO_DUTCH)
    drafted.post("version")
    queue.run_due()
    drafted.proposal.refresh_from_db()
    assert ("boots" in drafted.proposal.written, THEIRS in drafted.proposal.reply) == (True, False)


@pytest.mark.parametrize(
    ("step", "why"),
    [(error(402), "credit"), (translator(lambda *_: "De buurvrouw geeft u 2 sleutels."), "adds “2”")],
)
def test_a_failed_translation_keeps_her_words_and_is_not_paid_for_again(drafted, model_server, step, why):
    model_server.play(step)
    assert why in translated(add(drafted, HERS)).text
    drafted.post("version").click("send")
    queue.run_due()
    assert (len(model_server.requests), replies(), HERS in drafted.form["written"]) == (2, [], True)
    drafted.post("side", side="guests").click("send")
    assert ("not in the expected language" in drafted.text, replies()) == (True, [])
    drafted.confirm(reply=drafted.form["reply"])
    assert HERS in replies()[0]


def test_she_can_try_a_failed_translation_again(drafted, model_server):
    model_server.play(error(402), INTO_DUTCH)
    translated(add(drafted, HERS)).post("version", again=1)
    assert THEIRS in translated(drafted).text


def test_her_translated_words_are_checked(drafted, model_server):
    model_server.play(INTO_DUTCH)
    translated(add(drafted, "The total is €12.34.")).click("send")
    assert (replies(), [words for _kind, words in findings(drafted)]) == ([], ["€ 12,34"])
    assert 'In your language: <q class="quoted">The total is €12.34.</q>' in drafted.text


def test_work_that_outlives_the_connection_does_not_blame_the_key(drafted, open_tab, settings):
    add(drafted, HERS).post("rewrite", wish="noon is fine")
    settings.AI_BASE_URL = settings.AI_API_KEY = ""
    queue.run_due()
    tab = open_tab(drafted.thread)
    assert "No model is connected any more" in tab.text
    assert "No model is connected any more" in translated(tab).proposal.translation_failure


def test_a_secret_reaches_the_guest_and_not_the_model(drafted, model_server):
    HouseFact.objects.create(subject="Door", answer={"en": "74125"}, is_private=True)
    model_server.play(INTO_DUTCH)
    translated(add(drafted, "The code is 74125."))
    assert ("De code is 74125." in drafted.proposal.reply, "74125" in model_server.all_text()) == (
        True,
        False,
    )


def test_a_new_price_and_a_booking_reach_both_versions_with_no_request(drafted, model_server):
    model_server.play(INTO_DUTCH)
    before = translated(add(drafted, HERS)).proposal.reply
    drafted.post("edit", reprice=1, adults=3).click("book").click("send")
    assert len(model_server.requests) == 2
    assert before.split("\n\n")[1] not in replies()[0]
    assert (THEIRS in replies()[0], Booking.objects.get().private_url() in replies()[0]) == (True, True)


def test_her_words_are_put_aside_in_her_language_and_shown_when_overtaken(drafted, open_tab):
    other = open_tab(drafted.thread)
    assert HERS in add(drafted, HERS, "dismiss").text
    assert "Bring good boots." in add(other, "Bring good boots.").text


def test_she_switches_between_the_two_languages_without_loss(drafted):
    hers = add(drafted, HERS).form["written"]
    assert "Het huis is vrij" in drafted.post("side", side="guests").form["reply"]
    assert drafted.post("side", side="hers").form["written"] == hers


def test_a_fact_that_lacks_its_translation_is_translated_with_a_model(model_server, open_tab, thread, stay):
    model_server.play(draft(stay, HERS, HERS), INTO_DUTCH)
    open_tab(thread).prepare()
    queue.run_due()
    translated(open_tab(thread)).click("send")
    assert THEIRS in replies()[0]


def rewritten(tab, open_tab, wish):
    tab.post("rewrite", wish=wish)
    queue.run_due()
    return open_tab(tab.thread)


NOON = ("U mag om 12:00 vertrekken.", "You may leave at 12:00.")
DOG = ("De hond mag gratis mee.", "The dog is free of charge.")
CLEANING = ("De schoonmaak is gratis.", "The cleaning is free of charge.")


@pytest.mark.parametrize(
    ("wish", "said", "doubted"),
    [
        ("yes to the dog, leaving at noon is fine", NOON, False),
        ("oui pour le chien, départ à midi d'accord", NOON, False),
        ("no charge for the dog", DOG, False),
        ("leaving at 11:00 is fine", NOON, True),
        ("they cannot leave at noon", NOON, True),
        ("be warmer", NOON, True),
        ("oui pour 12 h", NOON, False),
        ("ok for 12:00", NOON, False),
        ("yes, 12:00", NOON, False),
        ("oui pour 11 h", NOON, True),
        ("oui pour le chien, non pour 12 h", NOON, True),
        ("oui pour le chien, la femme de ménage passe à 12 h", NOON, True),
        ("oui pour arriver à 12 h", NOON, True),
        ("oui pour 12 h", ("U mag om 12:00 aankomen. U mag om 12:00 vertrekken.", NOON[1]), True),
        ("no charge for the dog", CLEANING, True),
        ("no charge for the dog", (f"{DOG[0]} {CLEANING[0]}", DOG[1]), True),
    ],
)
def test_her_favour_passes_and_the_models_own_does_not(
    drafted, model_server, open_tab, stay, wish, said, doubted
):
    model_server.play(draft(stay, *said))
    tab = rewritten(drafted, open_tab, wish)
    assert f"<owner_wants>{wish}</owner_wants>" in model_server.requests[-1]["messages"][1]["content"]
    assert model_server.sizes[-1] < 9000
    tab.click("send")
    assert ("grants a discount or a favour" in tab.text, len(replies())) == (doubted, 0 if doubted else 1)


def test_her_yes_replaces_the_promise_to_come_back(model_server, open_tab, stay):
    thread = ThreadFactory(text=dutch(stay, "Mogen we op de laatste dag later vertrekken, om 12:00?"))
    model_server.play(draft(stay), draft(stay, *NOON, settled_by_owner=["late_departure"]))
    open_tab(thread).prepare()
    queue.run_due()
    assert "whether you can leave later" in open_tab(thread).form["written"]
    tab = rewritten(open_tab(thread), open_tab, "late check-out is fine")
    assert ("whether you can" in tab.form["written"], findings(tab)) == (False, [])


def test_a_rewrite_keeps_her_earlier_wishes_and_her_own_lines(drafted, model_server, open_tab, stay):
    model_server.play(draft(stay, *NOON), repeat=True)
    rewritten(rewritten(add(drafted, HERS), open_tab, "noon is fine"), open_tab, "shorter")
    told = model_server.requests[-1]["messages"][1]["content"]
    assert told.index(HERS) < told.index("noon is fine") < told.index("shorter")


def test_a_models_favour_does_not_become_hers_when_she_edits_its_line(drafted, model_server, open_tab, stay):
    model_server.play(draft(stay, *CLEANING), repeat=True)
    tab = rewritten(drafted, open_tab, "be warmer")
    tab.form["written"] = tab.form["written"].replace(CLEANING[1], f"{CLEANING[1]} Enjoy it.")
    for wish in ("shorter", "shorter still"):
        tab = rewritten(tab, open_tab, wish)
        assert "Enjoy it." in model_server.requests[-1]["messages"][1]["content"]
        assert "grants a discount or a favour" in tab.text
    assert "grants a discount" not in rewritten(tab, open_tab, CLEANING[1]).text


def test_a_failed_rewrite_leaves_her_reply_and_her_wish(drafted, model_server, open_tab):
    model_server.play(error(402))
    hers = add(drafted, HERS).form["written"]
    tab = rewritten(drafted, open_tab, "noon is fine")
    assert (tab.form["written"], tab.form["wish"]) == (hers, "noon is fine")
    assert ("was not rewritten" in tab.text, "What you had written before" in tab.text) == (True, False)


def opens(desk, thread, **values):
    address = reverse("proposal:translate", args=[thread.pk])
    desk.post(address, values)
    queue.run_due()
    return html.unescape(desk.post(address).text)


def test_a_message_with_no_draft_is_translated_once_by_itself(desk, model_server, thread, stay):
    add_message(thread, "Thank you, and have a good day.", author=Role.GUEST, channel=Channel.SITE)
    model_server.play(translator(lambda *_: in_english(stay)))
    assert in_english(stay) in opens(desk, thread)
    assert in_english(stay) in opens(desk, thread)
    assert [len(asked(request)) for request in model_server.requests] == [1]
    assert [entry.trace for entry in JournalEntry.objects.all()] == [[]]


def test_a_false_translation_of_a_message_is_never_shown(desk, model_server, open_tab, thread, stay):
    false = in_english(stay).replace("2 adults", "6 adults")
    model_server.play(draft(stay, message_translation=false), translator(lambda *_: false))
    open_tab(thread).prepare()
    queue.run_due()
    page = opens(desk, thread)
    assert ("6 adults" in page, "Not translated." in page, "Google Translate" in page) == (False, True, True)
    model_server.play(translator(lambda *_: in_english(stay)))
    assert in_english(stay) in opens(desk, thread, again=1)


def test_a_likely_scam_is_not_translated_at_her_expense(desk, model_server, thread):
    queue.run_due()
    Thread.objects.update(risk=Thread.Risk.WARNING)
    assert "Google Translate" in opens(desk, thread)
    assert (model_server.requests, MessageTranslation.objects.exists()) == ([], False)


def test_a_ready_reply_is_shown_in_her_language_and_leaves_in_the_guests(tab):
    assert "Which dates do you have in mind?" in tab.text
    tab.post("insert", ready="hour").post("insert", ready="hour")
    assert "It is not translated" not in tab.text
    tab.click("send")
    assert replies()[0].count("Hoe laat denkt u ongeveer aan te komen?") == 1
    assert "what time do you expect" in MessageTranslation.objects.get().text


def test_a_ready_reply_costs_no_request(drafted, model_server):
    drafted.post("insert", ready="late").click("send")
    assert ("Excuses voor mijn late antwoord." in replies()[0], len(model_server.requests)) == (True, 1)


@pytest.mark.parametrize("language", languages.LANGUAGES)
def test_the_twenty_ready_replies_are_doubted_only_where_they_are_untrue(tab, language):
    review = Review(tab.proposal, Conversation.of(tab.thread))
    known = gather_facts(review.conversation, review.assessment, language)
    usual = [one for group in ready_replies("en", language).values() for one in group]
    assert len({one.theirs for one in usual}) == 20
    assert {one.key for one in usual if check_reply(one.theirs, known)} == {"taken", "paid"}


@pytest.mark.parametrize(
    ("text", "is_sent"), [({"en": "Bins: Monday"}, False), ({"en": HERS, "nl": THEIRS}, True)]
)
def test_her_own_ready_reply_takes_a_second_click_until_it_is_translated(desk, tab, text, is_sent):
    desk.post(reverse("settings:ready-reply"), {f"text_{code}": words for code, words in text.items()})
    tab.post("insert", ready=ReadyReply.objects.get().pk).click("send")
    assert (bool(replies()), "in another language than the guest" in tab.text) == (is_sent, not is_sent)


@pytest.mark.parametrize(
    "words", ["Oui pour le chien.", "Merci beaucoup !", "See you soon.", "Das ist kein Problem."]
)
def test_a_short_sentence_in_another_language_takes_a_second_click(tab, words):
    tab.click("send", reply=tab.form["reply"].replace("\n\n", f"\n\n{words}\n\n", 1))
    assert ("not in the expected language" in tab.text, replies()) == (True, [])


def test_her_ready_replies_are_translated_with_her_other_texts(desk, model_server, owner, cottage):
    ready = ReadyReply.objects.create(text={"en": HERS})
    model_server.play(translator(), repeat=True)
    assert reverse("settings:ready-reply", args=[ready.pk]) in desk.get(reverse("settings:translations")).text
    filling.translate_all(owner)
    queue.run_due()
    ready.refresh_from_db()
    assert ready.text["nl"] == f"NL {HERS}"


def write(tab):
    replacing = tab.proposal.pk if tab.proposal else ""
    return tab._show(
        tab.client.post(reverse("proposal:write", args=[tab.thread.pk]), {"replacing": replacing})
    )


def test_her_own_reply_starts_from_a_greeting_and_is_checked_like_a_draft(tab):
    frame = write(tab.post("dismiss")).form["reply"]
    assert "The reply is empty." in tab.click("send").text
    tab.click("send", reply=frame.replace("\n\n", f"\n\n{NOON[0]}\n\n", 1))
    assert ("grants a discount or a favour" in tab.text, replies()) == (True, [])
    tab.confirm(reply=tab.form["reply"])
    assert NOON[0] in replies()[0]


def test_she_can_write_first_and_write_again(open_tab, cottage):
    tab = open_tab(ThreadFactory())
    tab.thread.messages.all().delete()
    for words in ("Good morning to you.", "And good evening."):
        write(open_tab(tab.thread)).click("send", reply=words)
    assert replies() == ["Good morning to you.", "And good evening."]


def test_her_own_reply_to_a_cancellation_cancels_nothing(open_tab, cottage):
    booking = BookingFactory()
    thread = ThreadFactory(guest=booking.guest, booking=booking, text="Hello, we have to cancel our booking.")
    tab = open_tab(thread).prepare()
    assert "cancel_and_send" in tab.text
    dismiss_proposal(tab.proposal)
    write(tab).click("send", reply="Shall we talk on the telephone first?")
    booking.refresh_from_db()
    assert (len(replies()), booking.is_live) == (1, True)
