"""The labels of the lines in data/: each line is its labels, a tab and a sentence of an owner's.

All lines are model-written and model-labelled, and every person in them is invented. What is denied, asked
or only promised on a condition states nothing.
"""

STATEMENTS = (
    "none",
    "held",  # The nights are kept for the guest.
    "confirmed",
    "paid",  # Money has arrived.
    "paid_up",  # Nothing is left to pay.
    "cancelled",
    "changed",
    "gift",  # Something is given, or not charged.
    "discount",  # Beyond the tariff's own.
    "hours",  # An early arrival or a late departure is granted, with no hour named.
    "come",  # Names the hour at which the guest may come, whether early or not.
    "go",
    "free",  # Of the stay that was asked for.
    "taken",
    "direct",  # Leads the guest away from a platform.
    "blank",  # Holds an unfilled placeholder, or a note to self.
    "there",  # The house has or allows the things that the line names.
    "absent",
    "aside",  # Names things without saying either: the pool in town.
)
# The topics of guests' questions that the site answers with yes or no.
THINGS = (
    *("wifi", "parking", "garden", "fenced_garden", "terrace", "barbecue", "wood_stove", "heating"),
    *("air_conditioning", "cot", "high_chair", "bicycle_shed", "pool", "sauna", "hot_tub", "ev_charger"),
    *("washing_machine", "dishwasher", "tv", "linen", "towels", "step_free", "smoking", "parties", "pets"),
)
LABELS = (*STATEMENTS, *THINGS)
# A charge is any other money of the owner's.
MONEY = ("total", "advance", "refund", "charge")
# What a figure is given as. A line marks it, with its currency or month: "See you on {arrival Friday}."
ROLES = (
    *MONEY,
    "share",  # A fraction of the price, in words.
    "account",  # Digits of a bank account.
    "arrival",
    "departure",
    "due",  # The day by which to pay or answer.
    "nights",
    "other",
)
