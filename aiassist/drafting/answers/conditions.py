"""Answers that the tariff gives."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from aiassist.drafting.assessment import Assessment
from aiassist.drafting.conversation import Conversation
from aiassist.drafting.house import House
from bookings.pricing import words
from bookings.pricing.description import SeasonText, describe, describe_fee, describe_tax
from bookings.pricing.quote import Line
from bookings.pricing.rules import last_arrival, min_nights, party_reasons
from bookings.pricing.tariff import EVERY_DAY, Fee, Season, Tariff, Unit
from bookings.quotes import taken_around
from gite.core import formats, languages


def on_stay_rule(topic: str, conversation: Conversation, assessment: Assessment) -> str:
    """Empty when it says nothing on the topic."""
    tariff = conversation.house.tariff
    check_in = None if assessment.booked else assessment.requested.check_in
    match topic:
        case "min_stay" if check_in:
            taken = taken_around(tariff, check_in, check_in)
            nights = words.nights(min_nights(tariff, check_in, taken, conversation.today))
            return _("The minimum stay for these dates is %(nights)s.") % {"nights": nights}
        case "min_stay":
            return _on_minimum(tariff)
        case "max_stay":
            return _("The maximum stay is %(nights)s.") % {"nights": words.nights(tariff.rules.max_nights)}
        case "horizon":
            day = last_arrival(tariff.rules, conversation.today)
            return _("Bookings are open for arrivals until %(day)s.") % {"day": formats.day(day)}
        case "arrival_day":
            return _on_days(tariff)
    return ""


def on_charge(topic: str, conversation: Conversation, assessment: Assessment) -> str:
    """Empty when it says nothing on the topic. A booking keeps the price that it was made at."""
    house, tariff = conversation.house, conversation.house.tariff
    lines = assessment.booked.lines if assessment.booked else None
    match topic:
        case "tourist_tax" if lines is not None:
            return _on_lines([line for line in lines if line.kind == "tax"])
        case "tourist_tax":
            return describe_tax(tariff.tax) or _("There is no tourist tax to pay.")
        case "cleaning_fee" if lines is not None:
            return _on_lines([line for line in lines if _is_for(topic, line.names, house)])
        case "cleaning_fee" if counted := _counted(topic, assessment, house):
            return counted
        case "cleaning_fee":
            return _on_fees(tariff, lambda fee: fee.kind == "fee" and _is_for(topic, fee.names, house))
        case "extra_guest_fee":
            return _on_fees(tariff, lambda fee: fee.unit in (Unit.PERSON, Unit.PERSON_NIGHT))
        case "energy_costs":
            return _on_energy(house)
        case "discount" if lines is None:
            return " ".join(describe(tariff).discounts)
    return ""


def _counted(topic: str, assessment: Assessment, house: House) -> str:
    """Beside a total, "on top of the rent" would read as on top of that."""
    price = next(iter(assessment.alternatives), assessment.price)
    lines = [line for line in price.quote.lines if _is_for(topic, line.names, house)] if price else []
    text = _("%(name)s: %(amount)s, already counted in the price.")
    return "\n".join(text % {"name": line.name, "amount": formats.money(line.amount)} for line in lines)


def on_rates(conversation: Conversation, assessment: Assessment) -> str:
    """Those of the seasons that she asks about. Empty beside a price, or for a party that cannot come."""
    tariff, openings = conversation.house.tariff, assessment.openings
    if assessment.price or assessment.alternatives or (openings and not openings.stretches):
        return ""
    if any(party_reasons(tariff.rules, assessment.requested.least_party)):
        return ""
    meant = _seasons_meant(tariff, assessment)
    told = describe(tariff, today=conversation.today)
    seasons = [one for one in told.seasons if one.prices and (one.id in meant or not meant)]
    if not seasons:
        return ""
    compulsory = {fee.id for fee in tariff.fees if not fee.optional and fee.kind != "pets"}
    # "All other dates" comes after the others.
    usual = {season.id for season in tariff.seasons if season.is_default}
    seasons.sort(key=lambda one: one.id in usual)
    lines = [_on_season(one, with_periods=len(seasons) > 1) for one in seasons]
    lines += [_labelled(fee.name, fee.terms) for fee in told.fees if fee.id in compulsory]
    rates = "\n• ".join([_("Here are my rates:"), *lines])
    return "\n".join(filter(None, [rates, *told.discounts, told.tax]))


def _seasons_meant(tariff: Tariff, assessment: Assessment) -> set[int]:
    stretches = assessment.openings.stretches if assessment.openings else ()
    nights = [night for stay in stretches for night in stay.nights]
    arrival = [assessment.requested.check_in]
    return {season.id for night in nights or arrival if night and (season := tariff.season_of(night))}


def _on_season(season: SeasonText, *, with_periods: bool) -> str:
    name = f"{season.name} ({', '.join(map(_within, season.periods))})" if with_periods else season.name
    prices = [f"{formats.short_money(amount)} ({_within(rate)})" for rate, amount in season.prices]
    return _labelled(name, ", ".join([*prices, *map(_within, season.rules)]))


def _within(words: str) -> str:
    """German keeps the capital of its nouns, and English that of its days."""
    keeps_it = languages.active() == "de" or words.partition(" ")[0].endswith("day")
    return words if keeps_it else words[:1].lower() + words[1:]


def _labelled(label: str, text: str) -> str:
    return _("%(label)s: %(amount)s") % {"label": label, "amount": text}


def on_fee_for(topic: str, house: House) -> str:
    """What sheets, firewood or the sauna cost, if a fee is named after them."""
    return _on_fees(house.tariff, lambda fee: fee.kind == "fee" and _is_for(topic, fee.names, house))


def on_pets(house: House, *, with_price: bool) -> str:
    most = house.cottage.max_pets
    if not most:
        return _("Pets are not allowed.")
    text = ngettext("One pet is welcome.", "Pets are welcome, up to %(most)d.", most) % {"most": most}
    fees = [fee for fee in house.tariff.fees if fee.kind == "pets"]
    if not (fees and with_price):
        return text
    charges = formats.listed([describe_fee(house.tariff, fee).terms for fee in fees])
    return text + " " + _("The charge is %(charges)s.") % {"charges": charges}


def _is_for(topic: str, names: languages.Texts, house: House) -> bool:
    return any(sentence.has(topic) for sentence in house.gist_of(names))


def _on_fees(tariff: Tariff, is_meant: Callable[[Fee], bool]) -> str:
    fees = [describe_fee(tariff, fee) for fee in tariff.fees if is_meant(fee)]
    text = _("%(name)s, on top of the rent: %(terms)s.")
    return "\n".join(text % {"name": fee.name, "terms": fee.terms} for fee in fees)


def _on_lines(lines: Sequence[Line]) -> str:
    text = _("%(name)s: %(amount)s, already counted in the price of your booking.")
    return "\n".join(text % {"name": line.name, "amount": formats.money(line.amount)} for line in lines)


def _on_energy(house: House) -> str:
    """That it costs nothing is only said when every fee is known to be for something else."""
    named = [fee for fee in house.tariff.fees if fee.kind == "fee"]
    topics = ("energy_costs", "electricity", "heating", "water")
    charged = [
        fee
        for fee in named
        if fee.unit == Unit.METER or any(_is_for(one, fee.names, house) for one in topics)
    ]
    others = ("cleaning_fee", "linen", "towels", "cot")
    if charged or not all(any(_is_for(one, fee.names, house) for one in others) for fee in named):
        return _on_fees(house.tariff, charged.__contains__)
    return _("My prices have no extra charge for water, electricity or heating.")


def _on_minimum(tariff: Tariff) -> str:
    minimums = {season.min_nights for season in tariff.seasons}
    if len(minimums) > 1:
        text = _("The minimum stay is %(shortest)s, or up to %(longest)s depending on the season.")
        return text % {"shortest": words.nights(min(minimums)), "longest": words.nights(max(minimums))}
    return _("The minimum stay is %(nights)s.") % {"nights": words.nights(*minimums)} if minimums else ""


def _on_days(tariff: Tariff) -> str:
    bound = [one for one in tariff.seasons if one.arrival_days & one.departure_days != EVERY_DAY]
    if not bound:
        return _("You can arrive and leave on any day of the week.")
    said = [_on_season_days(season) for season in bound]
    if len(bound) < len(tariff.seasons):
        said.append(_("The rest of the year, any day of the week will do."))
    return "\n".join(said)


def _on_season_days(season: Season) -> str:
    arrival, departure = (
        _("any day") if days == EVERY_DAY else words.weekdays(days)
        for days in (season.arrival_days, season.departure_days)
    )
    text = _("%(season)s: arrival on %(arrival)s, departure on %(departure)s.")
    return text % {"season": languages.pick(season.names), "arrival": arrival, "departure": departure}
