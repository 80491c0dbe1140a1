"""What a draft says of each amenity: when the house has it, and when it has not."""

from django.utils.translation import gettext_lazy as _

from aiassist.reader import is_common_word
from bookings.models import Amenity
from gite.core import languages

Key = Amenity.Key
SENTENCES = {
    Key.WIFI: (_("The house has Wi-Fi."), _("I am afraid there is no Wi-Fi.")),
    Key.PARKING: (_("You can park at the house."), _("I am afraid there is no private parking.")),
    Key.GARDEN: (_("There is a garden."), _("I am afraid there is no garden.")),
    Key.FENCED_GARDEN: (_("There is a fenced garden."), _("I am afraid there is no fenced garden.")),
    Key.TERRACE: (_("There is a terrace."), _("I am afraid there is no terrace.")),
    Key.BARBECUE: (_("There is a barbecue."), _("I am afraid there is no barbecue.")),
    Key.WOOD_STOVE: (_("There is a wood stove."), _("I am afraid there is no wood stove.")),
    Key.HEATING: (_("The house is heated."), _("I am afraid the house is not heated.")),
    Key.AIR_CONDITIONING: (_("There is air conditioning."), _("I am afraid there is no air conditioning.")),
    Key.COT: (_("There is a cot."), _("I am afraid there is no cot.")),
    Key.HIGH_CHAIR: (_("There is a high chair."), _("I am afraid there is no high chair.")),
    Key.BICYCLE_SHED: (_("There is a shed for bicycles."), _("I am afraid there is no shed for bicycles.")),
    Key.POOL: (_("There is a swimming pool."), _("I am afraid there is no swimming pool.")),
    Key.SAUNA: (_("There is a sauna."), _("I am afraid there is no sauna.")),
    Key.HOT_TUB: (_("There is a hot tub."), _("I am afraid there is no hot tub.")),
    Key.EV_CHARGER: (
        _("You can charge an electric car."),
        _("I am afraid there is no charging point for cars."),
    ),
    Key.WASHING_MACHINE: (_("There is a washing machine."), _("I am afraid there is no washing machine.")),
    Key.DISHWASHER: (_("There is a dishwasher."), _("I am afraid there is no dishwasher.")),
    Key.TV: (_("There is a television."), _("I am afraid there is no television.")),
    Key.LINEN: (_("Bed linen is provided."), _("Please bring your own bed linen.")),
    Key.TOWELS: (_("Towels are provided."), _("Please bring your own towels.")),
    Key.STEP_FREE: (
        _("The house has step-free access."),
        _("I am afraid the house has no step-free access."),
    ),
    Key.SMOKING: (_("Smoking is allowed."), _("The house is non-smoking.")),
    Key.PARTIES: (_("Parties are allowed."), _("Parties are not allowed.")),
}
# No amenity holds this, so her yes or no becomes a house fact.
GROUND_FLOOR = _("Bedroom on the ground floor")
ON_GROUND_FLOOR = (
    _("There is a bedroom on the ground floor."),
    _("I am afraid there is no bedroom on the ground floor."),
)
# What one tap can settle, and its name.
YES_OR_NO = {**dict(Key.choices), "ground_floor": GROUND_FLOOR}


def on_amenity(amenity: Amenity) -> str:
    has, lacks = SENTENCES[Key(amenity.key)]
    sentence = str(has if amenity.present else lacks)
    detail = amenity.detail.get(languages.active(), "").rstrip(". ")
    first, _space, rest = detail.partition(" ")
    if "." not in detail and is_common_word(first, languages.active()):
        # "For two cars" is no sentence of its own.
        return f"{sentence.removesuffix('.')} ({first.lower()} {rest})."
    return f"{sentence} {detail}." if detail else sentence
