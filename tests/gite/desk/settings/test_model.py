import html
import socket
from io import StringIO
from urllib.parse import urlsplit
from zipfile import ZipFile

import httpx
import pytest
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.urls import reverse
from django.utils import translation

from aiassist import connection, llm
from aiassist.llm import providers
from aiassist.models import AssistantSettings, JournalEntry, ModelConnection, Proposal, Run
from bookings.pricing.party import Party
from bookings.pricing.review import sample_quotes
from bookings.quotes import load_tariff, quote_stay
from gite.core import clock, formats, queue
from gite.core.backups import archive
from gite.desk.settings.model_forms import base_url
from tests.support.drafts import submits
from tests.support.model_server import error, running_model_server
from tests.support.processes import wait_for
from tests.support.providers import GRANTED_KEY, move, openrouter_stand_in

PAGE, KEY = "/owner/settings/model/", "her-own-key"


@pytest.fixture
def server(model_server, settings, tmp_path):
    settings.AI_BASE_URL = settings.AI_API_KEY = ""
    settings.DATA_DIR = tmp_path
    model_server.play(submits(), repeat=True)
    return model_server


def shown(desk, address=PAGE):
    queue.run_due()
    return html.unescape(desk.get(address).text)


def paste(desk, server, **changes):
    response = desk.post(
        PAGE, {"provider": "other", "url": server.url, "key": KEY, "model": "small"} | changes
    )
    queue.run_due()
    return response.context["form"].errors if response.status_code == 200 else {}


def keys_seen(server):
    return [headers["Authorization"] for headers in server.headers]


def test_a_pasted_key_is_tried_with_a_real_draft_and_never_shown(desk, server):
    assert not llm.is_configured()
    paste(desk, server, key=f" Bearer “{KEY}”\u200b\n")
    page = shown(desk)
    assert "The model works" in page and "thank you for writing" in page
    assert (keys_seen(server), server.tool_names()[-1]) == ([f"Bearer {KEY}"], "submit_proposal")
    assert llm.is_configured() and not Proposal.objects.exists()
    refused = desk.post(PAGE, {"provider": "other", "key": KEY}).text
    admin = desk.get(reverse("admin:aiassist_modelconnection_change", args=[1])).text
    assert KEY not in page + refused + admin


def test_no_dump_or_archive_holds_the_key(transactional_db, desk, server, tmp_path):
    paste(desk, server)
    call_command("dumpdata", "aiassist", stdout=(dump := StringIO()))
    archive.write(tmp_path / "site.zip")
    with ZipFile(tmp_path / "site.zip") as written:
        everything = b"".join(map(written.read, written.namelist()))
    for copy in (dump.getvalue().encode(), everything):
        assert server.url.encode() in copy and KEY.encode() not in copy


def test_after_a_restore_nothing_is_sent_until_the_key_is_entered_again(desk, server, tmp_path):
    paste(desk, server)
    (tmp_path / "credentials_key").unlink()
    assert not llm.is_configured()
    assert "AI model: enter the key again" in shown(desk, "/owner/")
    assert list(paste(desk, server, key="")) == ["key"]
    paste(desk, server, key="new")
    assert keys_seen(server) == [f"Bearer {KEY}", "Bearer new"]


def test_a_stored_key_goes_to_no_other_address(desk, server, settings, monkeypatch):
    paste(desk, server)
    paste(desk, server, key="", model="larger")
    assert keys_seen(server) == [f"Bearer {KEY}"] * 2
    with running_model_server() as other:
        other.play(submits(), repeat=True)
        settings.AI_BASE_URL = other.url
        desk.post(reverse("settings:model-test"))
        assert "has set this connection on the server" in shown(desk)
        settings.AI_BASE_URL = ""
        with monkeypatch.context() as patch:
            move(patch, "mistral", other.url)
            assert list(paste(desk, server, provider="mistral", key="")) == ["key"]
        paste(desk, other, key="")
        assert keys_seen(other) == [None, None]


def test_the_variables_win(desk, server, settings):
    paste(desk, server)
    settings.AI_MODEL = "chosen"
    assert providers.current() == providers.Connection(server.url, KEY, "chosen", is_typed=True)
    settings.AI_API_KEY = "the-servers"
    assert providers.current() == providers.Connection(
        "https://openrouter.ai/api/v1", "the-servers", "chosen"
    )


@pytest.mark.parametrize("key", ["sk-or-v1-abc", "sk-proj-…1234", "sk-...1234"])
def test_another_providers_key_or_a_shortened_one_is_not_sent(desk, server, key, monkeypatch):
    move(monkeypatch, "openai", server.url)
    assert (list(paste(desk, server, provider="openai", key=key)), server.requests) == (["key"], [])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("localhost:11434", "http://localhost:11434/v1"),
        ("HTTP://127.0.0.1:8080/v1/chat/completions/", "http://127.0.0.1:8080/v1"),
        ("[::1]:8080/", "http://[::1]:8080/v1"),
        ("models.example.com/v1beta/openai/", "https://models.example.com/v1beta/openai"),
        ("http://openrouter.ai", "https://openrouter.ai/api/v1"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, meant):
    assert base_url(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("http://192.168.1.20:11434", "private network"),
        ("http://models.example.com/v1", "https://"),
        ("https://me:key@models.example.com/v1", "address alone"),
        ("localhost:8080/v1?key=1", "address alone"),
        ("ftp://localhost", "not a valid"),
        ("localhost:port", "not a valid"),
        ("http://[", "not a valid"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ValidationError, match=cause):
        base_url(typed)


def test_a_name_that_leads_to_a_private_network_follows_the_feeds_rule(desk, server, settings, monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest, **how: look_up("127.0.0.1", *rest, **how))
    monkeypatch.setenv("no_proxy", "*")
    settings.ALLOW_PRIVATE_FEEDS = True
    paste(desk, server, url=server.url.replace("127.0.0.1", "models.test"))
    assert "The model works" in shown(desk)
    settings.ALLOW_PRIVATE_FEEDS = False
    desk.post(reverse("settings:model-test"))
    assert ("private network" in shown(desk), len(server.requests)) == (True, 1)


def test_a_failed_test_names_its_cause_here_and_in_the_settings(desk, server):
    server.play(error(404, "model 'smal' not found"), submits())
    paste(desk, server, model="smal")
    for address in (PAGE, reverse("settings:home")):
        assert "knows no model by this name" in shown(desk, address)
    paste(desk, server, key="")
    assert "knows no model" not in shown(desk) + shown(desk, reverse("settings:home"))


def in_force():
    return providers.current().key, providers.current().model


def test_she_is_told_how_to_get_the_models_drafts_until_they_come_unasked(desk, server):
    paste(desk, server)
    assert "when you press “Prepare again”" in shown(desk)
    AssistantSettings(prepare_on_arrival=True).save()
    assert "Prepare again" not in shown(desk)


def test_a_new_connection_replaces_the_working_one_only_once_it_has_passed(desk, server):
    paste(desk, server)
    server.play(error(402), submits())
    desk.post(PAGE, {"provider": "other", "url": server.url, "key": "new", "model": "large"})
    assert in_force() == (KEY, "small")
    page = shown(desk)
    assert ("credit at the model" in page, "stays in use" in page, in_force()) == (True, True, (KEY, "small"))
    assert "credit at the model" not in shown(desk, "/owner/") + shown(desk, reverse("settings:home"))
    desk.post(reverse("settings:model-test"))
    assert ("The model works" in shown(desk), in_force()) == (True, ("new", "large"))
    assert (keys_seen(server)[1:], ModelConnection.load().new_key) == (["Bearer new"] * 2, "")


def test_a_failed_connection_is_corrected_without_its_key_or_given_up(desk, server):
    paste(desk, server)
    server.play(error(404, "model not found"), repeat=True)
    paste(desk, server, key="new", model="larg")
    paste(desk, server, key="", model="lage")
    assert keys_seen(server)[1:] == ["Bearer new"] * 2
    desk.post(reverse("settings:model-test"), {"drop": ""})
    assert "knows no model" not in shown(desk)
    assert (in_force(), ModelConnection.load().new_key) == ((KEY, "small"), "")


@pytest.mark.parametrize("is_dropped", [True, False])
def test_a_trial_that_passes_late_puts_nothing_else_in_force(desk, server, monkeypatch, is_dropped):
    paste(desk, server)
    real = connection._draft

    def overtaken(run):
        draft = real(run)
        server.play(error(401), repeat=True)
        monkeypatch.setattr(connection, "_draft", real)
        connection.drop_candidate() if is_dropped else connection.connect(server.url, "bad", "x", run.user)
        return draft

    monkeypatch.setattr(connection, "_draft", overtaken)
    paste(desk, server, key="new")
    queue.run_due()
    assert in_force() == (KEY, "small")


def test_two_clicks_test_once_and_disconnecting_calls_the_test_off(desk, server):
    paste(desk, server)
    for _ in range(2):
        desk.post(reverse("settings:model-test"))
    assert (Run.objects.count(), desk.get(reverse("settings:model-progress")).status_code) == (2, 204)
    desk.post(reverse("settings:model-disconnect"))
    assert "Model in use" not in shown(desk)
    assert (JournalEntry.objects.count(), ModelConnection.load().key, llm.is_configured()) == (1, "", False)


def test_the_privacy_page_names_her_provider(desk, server, monkeypatch):
    move(monkeypatch, "mistral", server.url)
    paste(desk, server, provider="mistral", model="")
    page = shown(desk, "/en/privacy/")
    assert "mistral-small-latest, through Mistral" in page and "not to collect" not in page


@pytest.fixture
def grant(desk, server, monkeypatch):
    """Signs in at OpenRouter, and gives the address that it sends her back to."""

    def sign_in():
        back = urlsplit(httpx.get(desk.get(reverse("settings:openrouter")).url).headers["Location"])
        return f"{back.path}?{back.query}"

    with openrouter_stand_in(server, monkeypatch):
        yield sign_in


def test_signing_in_at_openrouter_connects_once_even_from_the_older_of_two_tabs(desk, server, grant):
    first, _second = grant(), grant()
    desk.get(first)
    assert "The model works" in shown(desk)
    desk.get(first)
    assert "already used" in shown(desk)
    assert keys_seen(server) == [f"Bearer {GRANTED_KEY}"]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda back: back.partition("?")[0], "did not give your permission"),
        (lambda back: back.replace("state=", "state=x"), "another browser"),
        (lambda back: back.replace("code=", "code=x"), "gave no key"),
    ],
)
def test_a_sign_in_that_goes_wrong_keeps_the_present_connection(desk, server, grant, spoil, said):
    paste(desk, server)
    desk.get(spoil(grant()))
    assert said in shown(desk)
    assert providers.current().key == KEY


def test_a_running_worker_uses_each_new_connection(demo_installation, server):
    demo_installation.start("worker")
    for count, key in enumerate(["first", "second"], 1):
        demo_installation.python(
            "from aiassist.connection import connect; from gite.core.signin import owner; "
            f"connect({server.url!r}, {key!r}, 'small', owner())"
        )
        wait_for(lambda count=count: len(server.requests) == count)
    assert keys_seen(server) == ["Bearer first", "Bearer second"]


def test_the_trial_draft_holds_the_sites_own_price(desk, server):
    stay = sample_quotes(load_tariff(), today=clock.today())[0].stay
    read = {"check_in": stay.check_in, "check_out": stay.check_out, "children": None, "guests": 2}
    server.play(submits(read | {"party_evidence": "2 volwassenen"}))
    paste(desk, server)
    with translation.override("nl"):
        total = formats.money(quote_stay(stay, Party(2), today=clock.today()).total)
    assert f"the total is {total}" in shown(desk)
