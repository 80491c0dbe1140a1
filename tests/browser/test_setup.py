from datetime import date, timedelta
from urllib.parse import urlsplit

from django.urls import reverse
from playwright.sync_api import expect

from bookings.calendar.stay import Stay
from bookings.models import Booking, Picture, Season
from bookings.pricing.tariff import FRIDAY
from gite.core import clock, signin
from gite.core.models import Site
from gite.desk.settings.urls import urlpatterns
from tests.browser import tariffs
from tests.browser.audit import PHONE, audit
from tests.browser.forms import fill_in, follow, submit
from tests.support.photos import TURNED_RIGHT, photo

NOT_PAGES = ("start", "feed-refresh", "finish", "model-progress", "openrouter", "openrouter-return")
NOT_PAGES += ("translations-start", "translations-progress", "translations-confirm", "translations-redo")
PAGES = [route.name for route in urlpatterns if not route.pattern.converters and route.name not in NOT_PAGES]


def upload(page, *pictures):
    files = [{"name": "IMG.jpg", "mimeType": "image/jpeg", "buffer": picture} for picture in pictures]
    with page.expect_navigation():
        page.get_by_label("Add pictures").set_input_files(files)


def test_from_an_empty_site_to_a_request_priced_by_tariff_a(phone, open_page):
    Site().save()
    phone.goto(urlsplit(signin.issue_link()).path)
    with phone.expect_navigation():
        phone.locator("main button").click()
    audit(phone)
    submit(phone, email="marie@example.com", password="swallow barn kettle")
    submit(phone, name="The Old Mill", tagline_en="By the river", town="Durbuy", capacity=12)
    upload(phone, photo((4032, 3024), TURNED_RIGHT))
    follow(phone, "Continue")
    audit(phone)
    tariffs.enter_a(phone)
    follow(phone, "Continue")
    submit(phone, damage_deposit="500")
    submit(phone, owner_name="Marie Exemple", owner_address="Rue de l’Exemple 1, Durbuy")
    audit(phone)
    follow(phone, "Continue without a model")
    expect(phone.locator("table.price")).to_have_count(5)
    expect(phone.locator("table.price").first).to_contain_text("€1,306.00")
    audit(phone)
    submit(phone)
    expect(phone.get_by_text("Your site is ready to take requests.")).to_be_visible()
    expect(phone.get_by_text("Not set up yet")).to_have_count(4)

    may = date(clock.today().year + 1, 5, 1)
    friday = may + timedelta((FRIDAY - may.weekday()) % 7)
    second_monday = friday + timedelta(10)
    traveller = open_page(PHONE)
    traveller.goto("/en/")
    expect(traveller.locator("h1")).to_have_text("The Old Mill")
    fill_in(traveller, check_in=friday, check_out=second_monday, adults="8")
    expect(traveller.locator("#quote")).to_contain_text("€3,495.00")
    with traveller.expect_navigation():
        traveller.get_by_role("button", name="Continue with these dates").click()
    fill_in(traveller, name="Tom Example", email="tom@example.com")
    with traveller.expect_navigation():
        traveller.get_by_role("button", name="Book with obligation to pay").click()
    booking = Booking.objects.get()
    assert (booking.status, booking.stay) == ("requested", Stay(friday, second_monday))
    assert [line.amount for line in booking.lines] == [3075, 300, 120]
    phone.goto("/owner/")
    expect(phone.locator("main")).to_contain_text("Tom Example")


def test_every_settings_page_passes_the_audit(owner_phone):
    for route in PAGES:
        address = reverse(f"settings:{route}")
        # A route that only takes a form is no page.
        if owner_phone.request.get(address).status != 405:
            assert owner_phone.goto(address).ok
            audit(owner_phone)


def test_holes_and_refusals_pass_the_audit_in_the_longest_language(owner_phone):
    Site.objects.update(language="de")
    Season.objects.filter(is_default=True).delete()
    for route in ("settings:year", "settings:tariff"):
        owner_phone.goto(reverse(route))
        expect(owner_phone.locator(".notice.warning")).to_be_visible()
        audit(owner_phone)
    owner_phone.goto(reverse("settings:season", args=[Season.objects.first().pk]))
    fill_in(owner_phone, style="Nach Zahl der Nächte, in einer Tabelle", nights_2="zwei")
    owner_phone.locator(".save-bar .primary").click()
    expect(owner_phone.get_by_role("alert")).to_be_focused()
    audit(owner_phone)


def test_pictures_are_reordered_captioned_and_deleted(owner_phone):
    Site.objects.update(language="en")
    owner_phone.goto(reverse("settings:pictures"))
    upload(owner_phone, *(photo((width, 300)) for width in (401, 402, 403)))
    with owner_phone.expect_navigation():
        owner_phone.get_by_role("button", name="Put first").last.click()
    audit(owner_phone)
    follow(owner_phone, "Add a caption")
    audit(owner_phone)
    submit(owner_phone, caption_en="Kitchen")
    follow(owner_phone, "Add a caption")
    owner_phone.on("dialog", lambda dialog: dialog.accept())
    with owner_phone.expect_navigation():
        owner_phone.get_by_role("button", name="Delete").click()
    assert [(row.width, row.caption.get("de")) for row in Picture.objects.all()] == [
        (403, "Küche"),
        (402, None),
    ]
