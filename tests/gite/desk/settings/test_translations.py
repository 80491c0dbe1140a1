import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from aiassist.translation import filling
from aiassist.translation.texts import all_versions, versions_of
from bookings.models import Amenity, Cottage, Fee, HouseFact, Picture, Room, Season
from gite.core import queue
from gite.core.models import Job
from inbox.models import ScheduledMessage
from inbox.notices import scheduled_texts
from tests.support.model_server import error
from tests.support.translator import asked, translator

PAGE, START = reverse("settings:translations"), reverse("settings:translations-start")


@pytest.fixture
def translate(desk, model_server):
    def translate(step=None):
        model_server.play(step or translator(), repeat=True)
        desk.post(START)
        queue.run_due()
        return desk.get(PAGE).text

    return translate


@pytest.fixture
def room(cottage):
    return Room.objects.create(name={"fr": "Chambre"}, description={"fr": "Un hamac de 2 m"})


def states(row, field="description"):
    row.refresh_from_db()
    return {one.language: one.state for one in versions_of([row]) if one.field == field}


def test_one_click_fills_every_kind_of_text_but_a_private_fact(send, translate, room, client, model_server):
    words = {"fr": "Sous le vieux tilleul"}
    Cottage.objects.update(tagline=words, description=words, surroundings=words, terms=words)
    for model, field in ((Amenity, "detail"), (Season, "names"), (Fee, "names"), (HouseFact, "answer")):
        assert model.objects.update(**{field: words})
    Picture.objects.create(key="a", width=9, height=9, caption=words)
    secret = HouseFact.objects.create(subject="Alarme", answer={"fr": "Dites Tournesol"}, is_private=True)
    send("scheduled-edit", "thanks", fr="Merci {name}, à bientôt !")

    assert "Every text is in all four languages" in translate()
    assert {one.state for one in all_versions()} <= {"current", "listed"}
    assert "Sous le vieux tilleul" not in client.get("/nl/").text.replace("NL Sous le vieux tilleul", "")
    thanks = scheduled_texts.preview(ScheduledMessage.objects.get(), "de")
    assert thanks.partition("\n\nPS: ")[0] == "DE Merci Alex Martin, à bientôt !"
    assert HouseFact.objects.get(pk=secret.pk).answer == secret.answer
    assert "Tournesol" not in model_server.all_text() and max(model_server.sizes) < 9000


def test_a_change_marks_the_translations_and_only_the_models_own_are_redone(send, desk, translate, room):
    translate()
    send("room", room.pk, description_nl="Een hangmat van 2 m")
    assert set(states(room).values()) == {"current"}
    send("room", room.pk, description_fr="Un hamac de 3 m")
    assert states(room) == {"en": "missing", "nl": "outdated", "de": "missing"}
    assert "Not up to date" in desk.get(reverse("settings:room", args=[room.pk])).text

    queue.run_due()
    assert states(room) == {"en": "current", "nl": "outdated", "de": "current"}
    assert (room.description["nl"], room.description["de"]) == ("Een hangmat van 2 m", "DE Un hamac de 3 m")
    seen = next(one.seen for one in all_versions() if one.state == "outdated")
    desk.post(reverse("settings:translations-confirm"), {"seen": seen})
    assert states(room)["nl"] == "current"
    send("room", room.pk, description_fr="Un hamac de 4 m")
    assert (
        "in the meantime"
        in desk.post(reverse("settings:translations-confirm"), {"seen": seen}, follow=True).text
    )
    assert states(room)["nl"] == "outdated"


def test_her_own_outdated_translation_is_replaced_on_her_click_alone(send, desk, translate, room):
    send("scheduled-edit", "thanks", fr="Merci {name} !")
    translate()
    send("room", room.pk, description_nl="Een hangmat van 2 m")
    send("scheduled-edit", "thanks", nl="Bedankt {name}!")
    send("room", room.pk, description_fr="Un hamac de 3 m")
    send("scheduled-edit", "thanks", fr="Grand merci {name} !")
    page = BeautifulSoup(translate(), "html.parser")
    assert "3" in page.select_one("details .notice.warning").text
    redo = reverse("settings:translations-redo")
    seen = [field["value"] for field in page.select(f"form[action='{redo}'] [name=seen]")]
    assert "in the meantime" in desk.post(redo, {"seen": [*seen, "older"]}, follow=True).text
    assert not any(one.is_for_model for one in all_versions())
    for _ in range(2):
        desk.post(redo, {"seen": seen})
    queue.run_due()
    assert (states(room)["nl"], room.description["nl"]) == ("current", "NL Un hamac de 3 m")
    assert ScheduledMessage.objects.get().texts["nl"] == "NL Grand merci {name} !"


@pytest.fixture
def changed(send, translate, room, model_server):
    """Her text has a new figure, and the model is out of credit."""
    translate()
    model_server.play(error(402), repeat=True)
    send("room", room.pk, description_fr="Un hamac de 3 m")
    queue.run_due()
    return room


def test_travellers_read_her_new_text_rather_than_the_models_old_one(changed, client, desk):
    page = client.get("/de/").text
    assert ("hamac de 3 m" in page, "hamac de 2 m" in page) == (True, False)
    assert "DE Un hamac de 2 m" in desk.get(PAGE).text


def test_a_withdrawn_translation_comes_back_when_she_undoes_or_vouches_for_it(changed, send, desk):
    seen = next(one.seen for one in all_versions() if one.withdrawn and one.language == "de")
    desk.post(reverse("settings:translations-confirm"), {"seen": seen})
    assert states(changed) == {"en": "missing", "nl": "missing", "de": "current"}
    send("room", changed.pk, description_fr="Un hamac de 2 m")
    assert (states(changed)["nl"], changed.description["nl"]) == ("current", "NL Un hamac de 2 m")


def test_an_older_form_does_not_bring_the_old_translation_back(changed, send):
    send("room", changed.pk, description_de="DE Un hamac de 2 m")
    assert states(changed)["de"] == "missing"


def test_a_text_that_she_empties_takes_the_models_translations_along(send, translate, room):
    translate()
    send("room", room.pk, description_fr="")
    assert Room.objects.get(pk=room.pk).description == {}


def test_a_translation_from_before_any_model_falls_behind_and_recovers_when_she_undoes(send, cottage):
    send("amenities", wifi="yes", wifi_detail_fr="Fibre", wifi_detail_nl="Glasvezel")
    for french, state in (("Lent", "outdated"), ("Fibre", "current")):
        send("amenities", wifi_detail_fr=french)
        assert states(Amenity.objects.get(key="wifi"), "detail")["nl"] == state


def test_a_translation_that_changes_a_figure_is_not_stored_and_she_is_told(translate, room):
    page = translate(translator(lambda text, language: text.replace("2", "3") if language == "de" else text))
    assert states(room) == {"en": "current", "nl": "current", "de": "missing"}
    assert "Deutsch: not kept. The translation leaves out “2”." in page


def test_a_failure_is_named_and_stops_the_rest(translate, cottage, model_server):
    Cottage.objects.update(description={"fr": "Une belle maison. " * 200})
    assert "credit at the model" in translate(error(402))
    assert len(model_server.requests) == 1
    assert "credit at the model" not in translate()


def test_a_second_click_starts_nothing_and_a_dead_job_does_not_block_her(desk, room, model_server):
    desk.post(START)
    jobs = Job.objects.filter(name="aiassist.fill_texts")
    count = jobs.count()
    assert "Translating: 0 of" in desk.post(START, follow=True).text and jobs.count() == count
    jobs.delete()
    assert "was interrupted" in desk.get(PAGE).text


@pytest.mark.parametrize("change", [{"nl": "Mijn woorden"}, {"fr": "Deux hamacs"}])
def test_what_she_types_while_the_model_works_stands(translate, room, monkeypatch, change):
    real = filling.translate

    def slow(*arguments):
        made = real(*arguments)
        Room.objects.filter(pk=room.pk).update(description=room.description | change)
        return made

    monkeypatch.setattr(filling, "translate", slow)
    translate()
    assert Room.objects.get(pk=room.pk).description.get("nl") == change.get("nl")


def test_correcting_a_scheduled_messages_translation_leaves_the_others_alone(send, translate, model_server):
    send("scheduled-edit", "thanks", fr="Merci {name} !")
    translate()
    for dutch in ("Dank u {name}!", "Bedankt {name}!"):
        send("scheduled-edit", "thanks", nl=dutch)
        assert ScheduledMessage.objects.get().behind == {}
    send("scheduled-edit", "thanks", fr="Grand merci {name} !")
    translate()
    row = ScheduledMessage.objects.get()
    assert (row.behind, row.texts["nl"]) == ({"nl": "fr"}, "Bedankt {name}!")
    assert [language for _id, language, _text in asked(model_server.requests[-1])] == ["en", "de"]


def test_with_no_model_listed_wordings_are_not_french_on_the_dutch_pages(send, client, desk):
    Fee.objects.filter(pk=Fee.objects.first().pk).update(names={"fr": "Forfait ménage"})
    send("room", name_fr="Chambre 4", description_fr="3 lits simples\r\nLit bébé")
    send("terms", terms_fr="Merci de trier les déchets.\r\nLe chat reste dehors.", terms_nl="")
    pages = client.get("/nl/").text + client.get("/nl/terms/").text
    for dutch in ("Schoonmaakkosten", "Slaapkamer 4", "3 eenpersoonsbedden", "afval te sorteren", "Le chat"):
        assert dutch in pages
    assert "Connect a model first" in desk.post(START, follow=True).text


def test_a_password_that_is_a_listed_word_is_not_translated(cottage):
    HouseFact.objects.create(subject="Mot de passe wifi", answer={"fr": "Jardin"}, is_private=True)
    assert "WLAN-Passwort: Jardin" in scheduled_texts.preview(ScheduledMessage(occasion="arrival"), "de")


def test_an_amenitys_changed_detail_is_translated_again(send, translate):
    send("amenities", wifi="yes", wifi_detail_fr="Au salon jusqu’à 22 h")
    translate()
    send("amenities", wifi_detail_fr="Au salon jusqu’à 23 h")
    assert list(Amenity.objects.get(key="wifi").detail) == ["fr"]
    queue.run_due()
    assert "23 h" in Amenity.objects.get(key="wifi").detail["de"]
