import pytest
from django.core import serializers

from aiassist import gists
from aiassist.drafting.house import House
from aiassist.models import FactChoice, Gist
from aiassist.proposals.answering import choose_fact, save_answer
from aiassist.proposals.deciding import save_edits
from bookings.models import HouseFact
from gite.core.errors import Refusal
from tests.aiassist.drafting.answers.conftest import review_of
from tests.support.drafts import submits
from tests.support.factories import BookingFactory, stay_in

FISHING, POND = "Can we go fishing nearby?", "There is a trout pond a mile away."
TAXI = "Is there a taxi in the area?"
WALK = "twenty-minute walk"


def station():
    return HouseFact.objects.get(subject="Gare, train")


def test_a_problem_gets_her_help_and_a_question_does_not(draft):
    answer = {"en": "Unplug the router for a minute."}
    HouseFact.objects.create(subject="Problème : le wifi est en panne", answer=answer)
    reply = draft(
        "The wifi has stopped working, we have no internet.", BookingFactory(stay=stay_in(-1))
    ).reply
    assert ("Unplug" in reply, "has Wi-Fi" in reply) == (True, False)
    reply = draft("Hello, is there wifi?").reply
    assert ("Unplug" in reply, "has Wi-Fi" in reply) == (False, True)


def test_a_fact_on_a_narrow_topic_is_used_and_follows_its_changes(draft):
    fact = HouseFact.objects.create(subject="Sauna", answer={"en": "It is behind the barn."})
    assert "behind the barn" in draft("Do you have a sauna?").reply
    fact.subject = "Barbecue"
    fact.save()
    assert "behind the barn" not in draft("Do you have a sauna?").reply


def test_gists_are_kept_for_public_texts_only(cottage):
    gists.refresh_gists()
    assert not gists.is_unread(House.load())
    before = Gist.objects.count()
    HouseFact.objects.filter(pk=station().pk).update(is_private=True)
    gists.refresh_gists()
    assert Gist.objects.count() == before - 4


def test_a_fact_that_resembles_is_offered_and_her_choice_holds_in_another_language(draft):
    proposal = draft(TAXI)
    assert WALK not in proposal.reply
    assert station() in [one.fact for one in review_of(proposal.thread).answers.offered]
    choose_fact(proposal, station().pk, asked=TAXI, is_used=True)
    assert (WALK in proposal.reply, "come back" in proposal.reply) == (True, False)
    assert "taxi" not in serializers.serialize("json", FactChoice.objects.all())
    assert "vingt minutes" in draft("Y a-t-il un taxi dans la région ?").reply
    choose_fact(proposal, station().pk, asked=TAXI, is_used=False)
    assert (WALK in proposal.reply, "come back" in proposal.reply) == (False, True)
    assert "vingt minutes" not in draft("Y a-t-il un taxi dans la région ?").reply


def test_a_fact_that_she_deleted_by_hand_can_be_put_back(draft):
    asked = "How far is the train station?"
    proposal = draft(asked)
    save_edits(proposal, reply=proposal.reply.replace(station().answer["en"], "Not far."))
    choose_fact(proposal, station().pk, asked=asked, is_used=True)
    assert (proposal.reply.count(WALK), "Not far." in proposal.reply) == (1, True)


def test_a_private_fact_cannot_be_put_in(draft):
    with pytest.raises(Refusal, match="private"):
        choose_fact(draft(TAXI), HouseFact.objects.filter(is_private=True)[0].pk, asked=TAXI, is_used=True)


def test_a_saved_answer_is_used_at_once_and_next_time_but_not_for_another_question(draft):
    proposal = draft(FISHING)
    save_answer(proposal, question="Pêche", answer={"en": POND}, asked=FISHING)
    assert (POND in proposal.reply, "come back" in proposal.reply) == (True, False)
    assert POND in draft("Kunnen we in de buurt vissen?").reply
    assert POND not in draft("Can we go horse riding nearby?").reply


def test_a_saved_answer_goes_into_a_model_s_draft(draft, model_server):
    model_server.play(submits(reply="Hello.\n\nAnne", reply_translation="Bonjour.", booking_request=None))
    proposal = draft(FISHING)
    save_answer(proposal, question=FISHING, answer={"en": POND})
    assert proposal.reply == f"Hello.\n\n{POND}\n\nAnne"
