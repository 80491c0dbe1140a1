"""From a thread to a checked draft: what code knows, two drafters, and a factory that trusts neither.

The local drafter prices a free stay for the party as read, and asks for what is missing. With no party it
gives a "from" price, and with a headcount alone it states the tourist tax apart. For a taken or refused stay
it says why, and prices up to three nearby ones. For a period with no days it suggests what is free then. It
answers questions from the site's data and the public house facts, and says where a private one is found. For
any other question it promises an answer, and lists it for the owner.
Mere thanks get no quote. A language that the site lacks is answered in English.

A correction by the owner rewrites the draft around her edits. If she has edited a sentence that it changes,
the whole reply stays as it is. The translation follows the reply sentence by sentence, with her own sentences
untranslated, unless she writes in her own language (versions.py). An edited reply that she dismisses or
replaces is kept until she sends a later draft.
"""
