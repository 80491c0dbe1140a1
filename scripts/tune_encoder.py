"""Tunes the encoder to all the training lines, and writes aiassist/sentences/tuning.npz. `make tune` runs it.

It goes on from that file, or starts afresh without it, as it must after a change of SLOTS. The heads that
read a wish are saved in it. The others are thrown away: `make train` fits those again.
"""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.multiprocessing import start_processes
from torch.nn import functional as F

from aiassist.checks.statements.labels import ROLES
from aiassist.sentences import store, wish_lines
from scripts.lessons import LABELS, Lesson, one_round
from scripts.tuned_encoder import WIDTH, TunedEncoder
from scripts.wish_heads import WishHeads

# How many rounds, and how fast they learn.
AFRESH, GOING_ON = (7, 2.5e-3), (3, 1.7e-3)
TOKENS_A_STEP, WARM_UP, PROCESSES = 1024, 60, 2
# Stored vectors are compared with new ones, so a sentence's mean is held near the published model's.
FAITHFULNESS = 5
Published = Mapping[tuple[int, ...], Tensor]


def batches(lessons: Iterable[Lesson]) -> Iterator[list[Lesson]]:
    """Each is of about one length, so that little is padding."""
    batch: list[Lesson] = []
    for one in sorted(lessons, key=lambda one: (len(one.numbers), random.random())):
        batch.append(one)
        if len(batch) * len(one.numbers) >= TOKENS_A_STEP:
            yield batch
            batch = []
    yield from [batch] if batch else []


def pooled(states: Tensor, is_token: Tensor) -> tuple[Tensor, Tensor]:
    """The two halves of `Features.dense`."""
    mean, most = (states * is_token[..., None]).sum(1), states.masked_fill(~is_token[..., None], -1e4).amax(1)
    return F.normalize(mean), F.normalize(most - most.mean(1, keepdim=True))


def label_head(lessons: Sequence[Lesson], task: str) -> torch.nn.Linear:
    head = torch.nn.Linear(2 * WIDTH, len(LABELS[task]))
    shares = np.mean([one.truth for one in lessons if one.task == task], 0)
    head.weight.data.zero_()
    head.bias.data = torch.tensor(shares + 1e-4).float().log()
    return head


@torch.no_grad()
def published_means(encoder: TunedEncoder, lessons: Iterable[Lesson]) -> Published:
    means = {}
    for batch in batches({one.numbers: one for one in lessons if one.task == "guests"}.values()):
        rows = [one.numbers for one in batch]
        means.update(zip(rows, pooled(*encoder.read(rows))[0], strict=True))
    return means


def label_error(
    head: torch.nn.Linear, halves: tuple[Tensor, Tensor], own: Sequence[Lesson], published: Published
) -> Tensor:
    truth = torch.tensor([one.truth for one in own]).float()
    error = F.binary_cross_entropy_with_logits(head(16 * torch.cat(halves, 1)), truth, reduction="sum")
    if own[0].task != "guests":
        return error
    cosines = (halves[0] * torch.stack([published[one.numbers] for one in own])).sum(1)
    return error + FAITHFULNESS * (1 - cosines).sum()


class Pupil:
    def __init__(self, rounds: Sequence[Sequence[Lesson]], earlier: Mapping[str, Tensor]) -> None:
        self.encoder = TunedEncoder()
        self.wishes = WishHeads([one.truth for one in rounds[0] if one.task == "wishes"], earlier)
        self.heads = {task: label_head(rounds[0], task) for task in LABELS}
        self.heads["roles"] = torch.nn.Linear(WIDTH, len(ROLES))
        self.heads["roles"].weight.data.zero_()
        self.published = published_means(self.encoder, (one for lessons in rounds for one in lessons))
        for name, one in self.encoder.by_name().items():
            one.data = earlier.get(name, one.data)
        self.of_heads = [
            *self.wishes.parameters,
            *(it for one in self.heads.values() for it in one.parameters()),
        ]
        for one in (*self.encoder.corrections, *self.of_heads):
            one.share_memory_()

    def error(self, batch: Sequence[Lesson]) -> Tensor:
        states, is_token = self.encoder.read([one.numbers for one in batch])
        error = torch.zeros(())
        for task in sorted({one.task for one in batch}):
            rows = [at for at, one in enumerate(batch) if one.task == task]
            seen, own = (states[rows], is_token[rows]), [batch[at] for at in rows]
            if task == "wishes":
                error += self.wishes.error(*seen, [one.truth for one in own])
            else:
                error += label_error(self.heads[task], pooled(*seen), own, self.published)
        if roles := [(row, *pair) for row, one in enumerate(batch) for pair in one.roles.items()]:
            rows, places, truth = torch.tensor(roles).T
            error += F.cross_entropy(self.heads["roles"](states[rows, places]), truth, reduction="sum") / 2
        return error

    def learn(self, steps: Sequence[Sequence[Lesson]], rate: float) -> None:
        corrections = self.encoder.corrections
        optimisers = (
            torch.optim.Muon(corrections, rate, 0.01, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(self.of_heads, rate),
        )
        for number, batch in enumerate(steps):
            (error := self.error(batch)).backward()
            torch.nn.utils.clip_grad_norm_(corrections, 1)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = rate * min((number + 1) / WARM_UP, 1 - number / len(steps))
                optimiser.step()
                optimiser.zero_grad()
            if number % 100 == 0:
                print(f"Step {number} of {len(steps)}: error {error.item() / len(batch):.2f}", flush=True)


def tune(earlier: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Processes that share the weights are half as fast again as threads. So no two runs are quite alike."""
    count, rate = GOING_ON if earlier else AFRESH
    rounds = [list(one_round()) for _round in range(count)]
    torch.set_num_threads(1)
    pupil = Pupil(rounds, earlier)
    steps = [batch for own in map(list, map(batches, rounds)) for batch in random.sample(own, len(own))]
    start_processes(lambda at: pupil.learn(steps[at::PROCESSES], rate), nprocs=PROCESSES, start_method="fork")
    return pupil.encoder.by_name() | pupil.wishes.by_name()


if __name__ == "__main__":
    saved = np.load(store.TUNING) if store.TUNING.exists() else {}
    learnt = tune({name: torch.tensor(saved[name]).float() for name in saved if name != "fingerprint"})
    arrays = {name: one.detach().half() for name, one in learnt.items()}
    np.savez_compressed(store.TUNING, fingerprint=wish_lines.fingerprint(), **arrays)
