"""Fetches the encoder, adds its tuning and converts it for CTranslate2. `store.make_ready` runs it."""

import hashlib
import os
import shutil
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import numpy as np
import sentencepiece
from ctranslate2.specs import common_spec, transformer_spec
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open

from aiassist.sentences import store
from aiassist.sentences.encoder import UNKNOWN

LAYERS = HEADS = 12
ROWS_AT_ONCE = 20_000
# Of the pieces in other scripts than Latin, only those among so many commonest are kept. It saves 47 MB.
COMMONEST = 30_000


def source(name: str) -> Path:
    """A file that was put in the folder by hand, or else Hugging Face's."""
    path = store.folder() / name
    if not path.exists():
        try:
            path = Path(
                hf_hub_download(store.MODEL, name, revision=store.REVISION, local_dir=store.downloads())
            )
        except Exception as error:
            cause = " ".join(str(error.__cause__ or error).split())[:200]
            raise store.Unavailable(f"{name} could not be fetched from Hugging Face: {cause}") from error
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != store.CHECKSUMS[name]:
            shutil.rmtree(store.downloads(), ignore_errors=True)
            raise store.Unavailable(f"{path} is not the file of {store.MODEL} at {store.REVISION}.")
    return path


class Weights:
    """Opens the file anew for each part, so that the whole of it is never in memory."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self, name: str, start: int = 0, most: int = sys.maxsize) -> NDArray[np.float32]:
        with safe_open(self.path, "np") as file:
            whole = file.get_slice(name)
            end = min(start + most, whole.get_shape()[0])
            return np.array(whole[start:end]) if start < end else np.zeros(0, np.float32)

    def rows(self, name: str) -> Iterator[NDArray[np.float32]]:
        return takewhile(len, (self.read(name, start, ROWS_AT_ONCE) for start in count(0, ROWS_AT_ONCE)))

    def linear(self, spec: Any, *names: str) -> None:
        """Layers that read the same input are joined, and have one correction, under the first's name."""
        with np.load(store.TUNING) as tuning:
            up, down = (tuning[f"{names[0]}.{half}"].astype(np.float32) for half in ("up", "down"))
        quantise(spec, [np.concatenate([self.read(f"{name}.weight") for name in names]) + up @ down])
        spec.bias = np.concatenate([self.read(f"{name}.bias") for name in names])

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.read(f"{name}.weight"), self.read(f"{name}.bias")


def quantise(spec: Any, parts: Iterable[NDArray[np.float32]]) -> None:
    rows, scales = [], []
    for part in parts:
        scales.append(127 / np.abs(part).max(axis=1).clip(1e-6))
        rows.append(np.rint(part * scales[-1][:, None]).astype(np.int8))
    spec.weight, spec.weight_scale = np.concatenate(rows), np.concatenate(scales)


def kept_numbers(pieces: Path) -> list[int]:
    """The model's numbers are sentencepiece's plus one. One that is left out is read as unknown."""
    known = sentencepiece.SentencePieceProcessor(model_file=str(pieces))
    texts = map(known.id_to_piece, range(COMMONEST, len(known)))
    latin = (
        at + 1 for at, text in enumerate(texts, COMMONEST) if all(c < "\u0180" for c in text if c.isalpha())
    )
    return [*range(COMMONEST + 1), *latin]


def describe(weights: Weights, kept: list[int]) -> Any:
    """The model is a BERT. Every text is of its first segment, whose embedding joins the positions'."""
    bert = transformer_spec.TransformerEncoderSpec(
        LAYERS, HEADS, pre_norm=False, activation=common_spec.Activation.GELU, layernorm_embedding=True
    )
    bert.scale_embeddings = False
    words = bert.embeddings[0]
    quantise(words, weights.rows("embeddings.word_embeddings.weight"))
    words.weight, words.weight_scale = words.weight[kept], words.weight_scale[kept]
    positions, segments = (
        weights.read(f"embeddings.{name}_embeddings.weight") for name in ("position", "token_type")
    )
    bert.position_encodings.encodings = positions + segments[0]
    weights.norm(bert.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(bert.layer):
        own, attention = f"encoder.layer.{number}.", layer.self_attention
        weights.linear(
            attention.linear[0], *(f"{own}attention.self.{one}" for one in ("query", "key", "value"))
        )
        weights.linear(attention.linear[1], own + "attention.output.dense")
        weights.norm(attention.layer_norm, own + "attention.output.LayerNorm")
        weights.linear(layer.ffn.linear_0, own + "intermediate.dense")
        weights.linear(layer.ffn.linear_1, own + "output.dense")
        weights.norm(layer.ffn.layer_norm, own + "output.LayerNorm")
    model = transformer_spec.TransformerEncoderModelSpec(bert)
    model.register_vocabulary(list(map(str, kept)))
    model.config.layer_norm_epsilon, model.config.unk_token = 1e-12, str(UNKNOWN)
    model.validate()
    return model


def convert() -> None:
    # What an interrupted start has left would pass for progress.
    for unfinished in store.downloads().rglob("*.incomplete"):
        unfinished.unlink()
    pieces, weights = source(store.PIECES), Weights(source(store.WEIGHTS))
    draft = store.folder() / "unfinished"
    draft.mkdir(exist_ok=True)
    describe(weights, kept_numbers(pieces)).save(str(draft))
    shutil.copyfile(pieces, draft / store.PIECES)
    for earlier in store.folder().glob("latin-int8-*"):
        shutil.rmtree(earlier, ignore_errors=True)
    draft.rename(store.converted())
    shutil.rmtree(store.downloads(), ignore_errors=True)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        convert()
    except (store.Unavailable, OSError) as error:
        print(error)
        sys.exit(1)
