"""Putting the model in the database, after which it needs neither the hub's client nor the network."""

import hashlib
import logging
import sqlite3
from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

from db.lexicon import ensure_loaded
from db.packs.catalogue import ModelPack
from db.packs.meaning import RUNTIME, ModelUnavailableError, can_import
from db.packs.meaning.encoder import Encoder
from db.packs.meaning.vectors import make_vectors
from db.store.connection import transaction


def install_model(connection: sqlite3.Connection, pack: ModelPack, progress: Callable[[str], None]) -> None:
    if not can_import(*RUNTIME, "huggingface_hub"):
        raise ModelUnavailableError(
            f"The pack {pack.name} needs onnxruntime, tokenizers and huggingface-hub, which are not all "
            "installed. If they exist for this system, listplay's extra `meaning` brings them."
        )
    progress(f"{pack.name}: {pack.credit}. Licence: {pack.licence}.")
    tokenizer, weights = _fetch(pack, *pack.tokenizer).decode(), _fetch(pack, *pack.weights)
    ensure_loaded(connection, progress)
    stored = make_vectors(
        connection,
        Encoder(tokenizer, weights),
        pack.entries,
        lambda share: progress(f"Reading the commonest words with the model: {share:.0%}"),
    )
    with transaction(connection):
        connection.execute("DELETE FROM model")
        connection.execute(
            "INSERT INTO model VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [pack.name, pack.sha256, uuid4().hex, tokenizer, *stored, weights],
        )


def _fetch(pack: ModelPack, file: str, sha256: str) -> bytes:
    """From the hub's cache, or else from the hub."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)  # It would report each of its tries.
    try:
        with disable_progress_bars():
            path = Path(hf_hub_download(pack.repository, file, revision=pack.revision, token=False))
        content = path.read_bytes()
    except Exception as error:  # The client lets its own libraries' errors through, with no common base.
        raise ModelUnavailableError(
            f"Cannot download the pack {pack.name} from huggingface.co ({type(error).__name__}). "
            f"Check the connection, then run: listplay packs add {pack.name}"
        ) from error
    if hashlib.sha256(content).hexdigest() != sha256:
        raise ModelUnavailableError(
            f"{path.resolve()} is not the file that the pack {pack.name} needs: its SHA-256 is wrong. "
            "Delete it, and try again."
        )
    return content
