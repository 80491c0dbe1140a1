"""The reply checks: what a draft says, held against what code knows. findings.py explains each kind.

What each kind lets pass:

- amount, total: price lines, the balance, a share of the total ("about €160 a night"), a "from" price.
- date: due dates, a day within the stay, the day of a market or a festival.
- availability: a free cot, a full restaurant. A taken stay's dates or price need a refusal beside them.
- claim: negations, conditions, futures and questions.
- favour: refusals, and the tariff's own discounts.
- language: names, price labels, and a short sentence with none of the reader's words in it.

An amount, date, link or favour that stands in the owner's house facts or terms is hers, and passes too.
Any other price, such as a museum ticket's, is flagged even when it is true. The checks do not find
an invented thing of which the site says nothing, or a date given only as "next Friday".

Figures and set phrases are found by words/. Other wordings, amenities, and what a figure is given as, are
read by statements/.
"""

from aiassist.checks.checking import check_reply, read_reply
from aiassist.checks.findings import Finding, explain
from aiassist.checks.known_facts import KnownFacts, KnownStay, Refund

__all__ = ["Finding", "KnownFacts", "KnownStay", "Refund", "check_reply", "explain", "read_reply"]
