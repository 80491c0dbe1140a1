"""Where the encoder is kept on this machine, and how it gets there."""

import fcntl
import os
import subprocess
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
WEIGHTS, PIECES = "model.safetensors", "sentencepiece.bpe.model"
CHECKSUMS = {
    WEIGHTS: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    PIECES: "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865",
}
# What `make tune` has learnt, which the conversion adds to those weights.
TUNING = Path(__file__).parent / "tuning.npz"
DOWNLOAD_BYTES = 475_710_651
# Two plain downloads, which tell the hub nothing of this machine or of any account on it.
HUB_SETTINGS = {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1",
    "HF_HUB_DISABLE_XET": "1",
}


class Unavailable(Exception):
    """The encoder cannot be had. The text says why, for whoever runs the server."""


def folder() -> Path:
    chosen = os.environ.get("GITE_ENCODER_DIR", "").strip()
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("gite") / "encoder"


@cache
def tuning_digest() -> str:
    return sha256(TUNING.read_bytes()).hexdigest()


def converted() -> Path:
    return folder() / f"latin-int8-{REVISION[:8]}-{tuning_digest()[:8]}"


def downloads() -> Path:
    return folder() / "download"


def is_ready() -> bool:
    return converted().is_dir()


def percent_fetched() -> int:
    sizes = (os.path.getsize(Path(at, name)) for at, _, names in os.walk(downloads()) for name in names)  # noqa: PTH202
    try:
        return min(100, 100 * sum(sizes) // DOWNLOAD_BYTES)
    except FileNotFoundError:  # A file has just been finished and renamed.
        return 100


def make_ready() -> None:
    """Fetch and convert it once, in a process whose memory is given back. Raises Unavailable."""
    if is_ready():
        return
    try:
        folder().mkdir(parents=True, exist_ok=True)
        with (folder() / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            cause = "" if is_ready() else _convert()
    except OSError as error:
        raise Unavailable(f"The encoder cannot be kept in {folder()}: {error.strerror}.") from error
    if not is_ready():
        raise Unavailable(cause)


def _convert() -> str:
    """Its progress goes to standard error, and its one line of failure comes back."""
    with subprocess.Popen(
        [sys.executable, "-m", "aiassist.sentences.converting"],
        # It ends when this closes, so it never outlives this process.
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=Path(__file__).parents[2],
        env={**os.environ, **HUB_SETTINGS, "GITE_ENCODER_DIR": str(folder())},
    ) as child:
        assert child.stdout is not None
        return child.stdout.read().strip() or f"The encoder's conversion ended with status {child.wait()}."
