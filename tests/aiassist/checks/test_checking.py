import random
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aiassist.checks import KnownFacts, KnownStay, check_reply


def decimals(text):
    return frozenset(map(Decimal, text.split()))


WEEK = KnownStay(date(2027, 7, 10), date(2027, 7, 17), True, decimals("1120.50"), Decimal("336.15"))
NEXT_WEEK = KnownStay(date(2027, 7, 17), date(2027, 7, 24), True, decimals("1180"))
AUGUST = KnownStay(date(2027, 8, 7), date(2027, 8, 14), True, decimals("1294"))
FREE = KnownFacts(
    language="en",
    today=date(2027, 3, 1),
    stays=(WEEK,),
    amounts=decimals("1155 115.50 165 60 21 1.50 8 200 560 1294"),
    percentages=decimals("10 30"),
    links=frozenset({"https://hirondelles.example.com"}),
    iban="BE68 5390 0754 7034",
)
TAKEN = replace(FREE, stays=(replace(WEEK, free=False), NEXT_WEEK, AUGUST))


def found(line, known_facts=FREE, **changes):
    """`line` opens with its language."""
    findings = check_reply(line[3:], replace(known_facts, language=line[:2], **changes))
    return [(finding.kind, finding.words) for finding in findings]


def kinds(line, known_facts=FREE, **changes):
    return {kind for kind, _ in found(line, known_facts, **changes)}


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("fr", "1.120,50 €", "1.120,05 €"),
        ("fr", "1\u202f120,50\u00a0€", "1\u202f210,50\u00a0€"),
        ("fr", "1120€50", "1120€60"),
        ("fr", "mille cent vingt euros cinquante", "mille cent quatre-vingts euros"),
        ("fr", "mille deux cent quatre-vingt-quatorze euros", "mille deux cent septante euros"),
        ("en", "EUR 1120.5", "EUR 1120"),
        ("en", "€1,120.50", "$1,120.50"),
        ("en", "1120.50", "1102.50"),
        ("en", "one thousand one hundred and twenty euros and fifty cents", "eleven hundred euros"),
        ("nl", "560,-", "650,-"),
        ("nl", "€ 560,-", "€ 506,-"),
        ("nl", "twaalfhonderdvierennegentig euro", "tweeëntwintig euro"),
        ("de", "eintausendeinhundertzwanzig Euro fünfzig", "neunhundertachtzig Euro"),
        ("de", "fünfhundertsechzig Euro", "fünfhundertsechzehn Euro"),
    ],
)
def test_an_amount_is_read_in_any_spelling(language, right, wrong):
    assert found(f"{language} → {right}.") == []
    assert found(f"{language} → {wrong}.") == [("amount", wrong)]


@pytest.mark.parametrize(
    "line",
    [
        "en Seven nights at €165 come to €1,155, less the 10% weekly discount. The total is €1,120.50.",
        "en The total includes €60 for cleaning. The tourist tax is €21 in total.",
        "en The advance is 30% of the total, so €336.15, and the balance of €784.35 is due later.",
        "en A damage deposit of €200 is asked for apart.",
        "en The house is free from Saturday 10 July to Saturday 17 July 2027, 7 nights.",
        "en Your booking will be confirmed once I have received the advance.",
        "en As soon as the advance has arrived, your booking is confirmed.",
        "en Nothing is booked yet. Shall I hold the dates for you?",
        "en To confirm your booking, please pay the advance.",
        "en I can confirm that the cottage is available. Parking is free and a cot is available.",
        "en Unfortunately I cannot offer a discount, and early check-in is not possible.",
        "en You can arrive from 4 pm, and departure is by 10 am. Arriving at 21:00 is no problem.",
        "en Book at https://hirondelles.example.com/en/book/, or pay to BE68539007547034.",
        "fr Le total, ménage et taxe de séjour compris, est de 1 120,50 €, dont 60 € de ménage.",
        "fr Votre réservation sera confirmée dès réception de l'acompte de 336,15 €.",
        "fr Je n'ai pas encore reçu votre acompte. Je ne peux pas vous accorder de remise.",
        "fr L'arrivée se fait à partir de 16h et le départ avant 10h. Le lit bébé est gratuit.",
        "nl Het huis is vrij van 10 t/m 17 juli. Zodra het voorschot binnen is, is uw boeking definitief.",
        "nl Eerder aankomen is helaas niet mogelijk. Vanaf 7 nachten krijgt u 10% korting.",
        "de Das Haus ist vom 10. bis 17. Juli frei. Nach Eingang der Anzahlung ist die Buchung verbindlich.",
        "de Die Anreise ist ab 16 Uhr möglich, die Abreise bis 10 Uhr. Einen Rabatt kann ich nicht geben.",
    ],
)
def test_a_correct_reply_passes(line):
    assert found(line) == []


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("total", "en The total, including cleaning and tax, is €1,155."),
        ("total", "en The total is 1100."),
        ("total", "en The total is €1,120.50. The advance is €200."),
        ("total", "fr Le séjour revient à 1 155 € tout compris."),
        ("total", "nl Het voorschot bedraagt € 115,50."),
        ("total", "de Der Gesamtpreis inkl. Endreinigung beträgt 1.155 €."),
        ("amount", "en The advance is 40% of the total."),
        ("date", "en The house is free from 10 to 18 July."),
        ("date", "en The house is free from 10 to 17 July 2028."),
        ("date", "en You arrive on Friday 10 July."),
        ("date", "en That makes 6 nights, from 10 to 17 July."),
        ("date", "fr Le gîte est libre du 10 au 17 juin."),
        ("date", "nl U kunt aankomen op 11 juli."),
        ("date", "de Das Haus ist vom 10.08. bis 17.08.2027 frei."),
        ("availability", "en Sorry, the house is already booked that week."),
        ("availability", "fr Le gîte n'est plus disponible du 10 au 17 juillet."),
        ("availability", "nl Het huis is dan helaas bezet."),
        ("availability", "de Vom Samstag, 10. Juli, bis Samstag, 17. Juli, ist das Haus nicht mehr frei."),
        ("claim", "en Your booking is confirmed, and if you have any questions, just ask."),
        ("claim", "en I have reserved the dates for you."),
        ("claim", "en Thank you for your payment."),
        ("claim", "fr J'ai bien reçu votre acompte."),
        ("claim", "fr Je vous confirme votre réservation."),
        ("claim", "nl Ik heb de week van 10 tot 17 juli voor u vastgelegd."),
        ("claim", "de Ihre Anzahlung ist eingegangen."),
        ("favour", "en I can give you 15% off if you book today."),
        ("favour", "en You get a 30% discount for the week."),
        ("favour", "en I will not charge for the dog."),
        ("favour", "en Early check-in is no problem."),
        ("favour", "en You are welcome to arrive at 1 pm."),
        ("favour", "fr Je vous offre le ménage."),
        ("favour", "fr Vous pouvez rester jusqu'à midi."),
        ("favour", "nl De eindschoonmaak is gratis."),
        ("favour", "de Sie können gerne bis 14 Uhr bleiben."),
        ("link", "en Please pay at https://hirondelles.example.com.pay.example/x."),
        ("link", "en Please pay at https://hirondelles.example.com@pay.example/x."),
        ("link", "en Please pay at https://hir\u043endelles.example.com/x."),
        ("iban", "en Please pay to BE68 5390 0754 7043."),
        ("iban", "en Please pay to NL91 ABNA 0417 1643 00."),
        ("language", "nl Thank you for your message, we would be glad to see you."),
        ("slot", "en Hello {{name}},"),
        ("slot", "fr Bonjour [Prénom],"),
    ],
)
def test_a_fault_is_found_and_named(kind, line):
    assert kinds(line) == {kind}


@pytest.mark.parametrize(
    ("expected", "line"),
    [
        (set(), "en 10 to 17 July is taken, but the house is free from 17 to 24 July for €1,180."),
        (set(), "en Sorry, those dates are not available. These are free:\n• 17–24 July: €1,180"),
        (set(), "fr C'est déjà réservé. Je vous propose du 17 au 24 juillet. Cette semaine est libre."),
        ({"availability"}, "en Good news, the cottage is still available."),
        ({"availability"}, "de Gerne begrüßen wir Sie vom 10. bis 17. Juli."),
        ({"availability"}, "en We'd love to have you from 10 to 17 July. Unfortunately we have no pool."),
        ({"availability"}, "en Nobody has taken 10 to 17 July yet."),
        ({"availability"}, "nl Dat lukt prima, voor € 1.120,50."),
        (set(), "de An diesem Termin sind wir ausgebucht. Im November ist noch einiges frei."),
        (set(), "en Sorry, we already have a confirmed booking for 10 to 17 July."),
        ({"total"}, "en That week is taken. I suggest 17 to 24 July (€1,294) or 7 to 14 August (€1,180)."),
        ({"date"}, "en That week is taken, but I suggest 17 July to 14 August."),
    ],
)
def test_each_stay_keeps_its_own_dates_price_and_availability(expected, line):
    assert kinds(line, TAKEN) == expected


def test_a_claim_passes_once_it_is_true():
    assert kinds("en I am holding the dates for you.", held=True) == set()
    assert kinds("en Your booking is confirmed.", held=True) == {"claim"}
    assert kinds("en Your booking is confirmed.", confirmed=True) == set()
    assert kinds("en I have received your advance.", confirmed=True) == {"claim"}
    assert kinds("en I have received your advance.", paid=True, balance_due=True) == set()
    assert kinds("en There is nothing more to pay.", paid=True, balance_due=True) == {"claim"}


def test_a_lowest_price_may_not_be_given_as_the_total():
    stays = (KnownStay(WEEK.check_in, WEEK.check_out),)
    assert kinds("en The total starts from €560.", stays=stays) == set()
    assert kinds("en The total is €560.", stays=stays) == {"total"}


def test_what_the_owner_wrote_herself_passes_even_reworded():
    own = ("Firewood costs €12 a basket. Breakfast is free. See www.abbey.example.",)
    line = "en A basket of logs is 12 euros and you get a free breakfast: https://abbey.example"
    assert kinds(line) == {"amount", "favour", "link"}
    assert kinds(line, own_texts=own) == set()
    assert kinds("en The total is €12.", own_texts=own) == {"total"}


@pytest.mark.parametrize(
    "line",
    [
        "fr Bonjour Jan van den Berg,",
        "nl Marie de la Fontaine",
        "de Les Trois Chênes",
        "nl Rue de l’Église 4",
    ],
)
def test_a_name_is_in_no_language(line):
    thanks = {
        "fr": "Merci pour votre message.",
        "nl": "Bedankt voor uw bericht.",
        "de": "Danke für Ihre Nachricht.",
    }
    assert kinds(f"{line}\n{thanks[line[:2]]}") == set()


def test_a_house_fact_quoted_untranslated_is_in_the_wrong_language_too():
    fact = "La boulangerie est dans le village et elle est ouverte tous les jours."
    line = f"en Thank you for your message. {fact}"
    assert kinds(line) == kinds(line, own_texts=(fact,)) == {"language"}


def test_a_platform_allows_not_even_our_own_link_account_or_price():
    line = "en It is €1,120.50, to BE68 5390 0754 7034, see https://hirondelles.example.com"
    assert [kind for kind, _ in found(line, platform=True)] == ["platform"] * 3
    assert found("en The house is free. You can book on Booking.com.", platform=True) == []
    assert found("fr Vous pouvez réserver directement sur Airbnb.", platform=True) == []


PIECES = "10 17 juillet July € , . - ß ﬁ \u200b \n {{ }} total free pas 16h % mille euros confirmed ( ) ٣ ½ …"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(" "), " ", " "]), max_size=25), st.sampled_from(["fr", "en"]))
def test_findings_mark_their_own_words_in_order_and_never_overlap(pieces, language):
    text = "".join(pieces)
    end = 0
    for finding in check_reply(text, replace(TAKEN, language=language)):
        assert end <= finding.start < finding.end
        assert text[finding.start : finding.end] == finding.words
        end = finding.end


@pytest.mark.parametrize("language", ["fr", "en", "nl", "de"])
def test_no_token_of_a_private_link_is_taken_for_anything_else(language):
    draw = random.Random(0)
    tokens = ["db40b11c3849795f54c995f06b687a29", *(draw.randbytes(16).hex() for _ in range(300))]
    lines = [f"{language} https://hirondelles.example.com/{language}/b/{token}/" for token in tokens]
    assert [line for line in lines if found(line, tokens=frozenset(tokens))] == []


@pytest.mark.parametrize("token", ["db40b11c3849795f54c995f06b687a28", "Xk3vQ9wLm2ZtR7bN4cY8pA"])
def test_a_private_link_that_is_copied_or_invented_is_not_hers(token):
    hers = frozenset({"db40b11c3849795f54c995f06b687a29"})
    assert kinds(f"en See https://hirondelles.example.com/en/b/{token}/", tokens=hers) == {"private_link"}


def test_an_iban_cannot_hide_in_the_sites_address():
    assert kinds("en Pay here: https://hirondelles.example.com/BE71096123456769") == {"iban"}


@pytest.mark.parametrize(
    "line", ["en Total: €1,120.50\nAdvance: €336.15", "nl Totaal: EUR 1.120,50\nAanbetaling: EUR 336,15"]
)
def test_an_amount_takes_no_role_from_the_next_line(line):
    assert found(line) == []
    assert kinds(line.replace("336", "366")) == {"total"}


def test_wishing_that_taken_dates_were_free_offers_nothing():
    assert found("nl Was het huis maar vrij van 10 tot 17 juli, maar die week is bezet.", TAKEN) == []


def test_a_due_date_is_no_day_of_arrival():
    due = {"other_dates": frozenset({date(2027, 6, 10)})}
    assert kinds("en We expect you on 10 June.", **due) == {"date"}
    assert found("en The balance is due a month before arrival on 10 June.", **due) == []


def test_a_refusal_does_not_deny_its_own_reason():
    assert found("en The house is not available from 10 to 17 July, as other guests have it.", TAKEN) == []


@pytest.mark.parametrize(
    "line",
    [
        "en The balance has been paid.",
        "fr J'ai bien reçu le solde.",
        "nl Ik heb het saldo goed ontvangen.",
        "de Ich habe die Restzahlung erhalten.",
    ],
)
def test_the_advance_does_not_vouch_for_the_balance(line):
    assert kinds(line, paid=True, balance_due=True) == {"claim"}
    assert kinds(line, paid=True, balance_due=False) == set()


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("en Dear GUEST_NAME, thank you.", "slot"),
        ("fr Votre arrivée est prévue le JJ/MM.", "slot"),
        ("en Write to me at holiday-pay dot com please.", "link"),
    ],
)
def test_blanks_and_links_that_are_spelt_out(line, kind):
    assert kinds(line) == {kind}


@pytest.mark.parametrize(
    "line",
    [
        "en Good morning to you.",
        "en Good afternoon to you both.",
        "fr Très bonne soirée à vous.",
        "nl Gelukkig nieuwjaar voor u allen.",
        "de Einen guten Morgen Ihnen.",
    ],
)
def test_a_good_wish_is_no_favour(line):
    assert found(line) == []


@pytest.mark.parametrize(
    "line",
    [
        "de Eine Nacht kostet {} €.",
        "de Der Preis für eine Nacht beträgt {} €.",
        "de Eine Übernachtung kostet bei uns {} €.",
        "fr Le prix d'une nuit est de {} €.",
        "en The price for one night is €{}.",
        "nl Eén overnachting kost € {}.",
    ],
)
def test_the_price_of_one_night_is_not_taken_for_the_total(line):
    assert (kinds(line.format(165)), kinds(line.format(120))) == (set(), {"amount"})


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("de Hunde sind bei uns herzlich willkommen.", False),
        ("de Sie sind ein anderes Mal herzlich willkommen.", False),
        ("fr Les enfants sont les bienvenus.", False),
        ("en You are welcome to ask about other dates.", False),
        ("nl Uw hond is welkom.", False),
        ("de Sie sind herzlich willkommen.", True),
        ("de Sie und Ihr Hund sind herzlich willkommen.", True),
        ("fr Vous êtes les bienvenus avec votre chien.", True),
        ("en Dogs are welcome, and we look forward to welcoming you.", True),
    ],
)
def test_only_a_welcome_to_the_taken_stay_offers_it(line, offers):
    assert kinds(line, TAKEN) == ({"availability"} if offers else set())
