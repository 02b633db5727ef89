"""Closeness of meaning with the help of a small sentence model: the optional extra `meaning`.

The model knows what goes with what, and WordNet what is a kind of what. Together they rank better than
either. The model is downloaded once, and reads a few hundred texts a second on each core.
"""

import os
import sqlite3
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

from db.errors import ListplayError
from solvers.words.meaning import Concept, Meaning

if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray

MODEL = "Xenova/all-MiniLM-L6-v2"
_MODEL_SHARE = 2 / 3
_MAX_TOKENS = 32
_BATCH = 64
# Both libraries report to their makers by default, and read these as they are imported.
_NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}


class EmbeddedMeaning:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._encoder = Encoder()
        self._wordnet = Meaning(connection)

    def closenesses(self, pairs: Sequence[tuple[Concept, Concept]]) -> list[float]:
        """For each concept and clue, a number from 0 to 1."""
        scores = zip(self._encoder.closenesses(pairs), self._wordnet.closenesses(pairs), strict=True)
        return [_MODEL_SHARE * model + (1 - _MODEL_SHARE) * wordnet for model, wordnet in scores]

    def closest(self, clue: Concept, count: int) -> tuple[dict[int, float], float]:
        """The model may find any name close."""
        return {}, 1.0


class Encoder:
    """The model alone."""

    def __init__(self) -> None:
        os.environ.update(_NO_TELEMETRY)
        try:
            import onnxruntime
            import tokenizers

            vocabulary, weights = map(_model_file, ["tokenizer.json", "onnx/model_quantized.onnx"])
        except ImportError as error:
            raise ListplayError(
                f"--embed needs the extra `meaning` ({error.name} is missing). "
                "In listplay's folder, install '.[meaning]' as you installed '.', with pip, uv or pipx."
            ) from error
        tokenizer = tokenizers.Tokenizer.from_file(vocabulary)
        tokenizer.padding = tokenizers.Padding()
        tokenizer.truncation = tokenizers.Truncation(max_length=_MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._session = onnxruntime.InferenceSession(weights, providers=["CPUExecutionProvider"])
        self._vectors: dict[str, NDArray[float32]] = {}

    def closenesses(self, pairs: Sequence[tuple[Concept, Concept]]) -> list[float]:
        texts = [(_text(concept), _text(clue)) for concept, clue in pairs]
        new = {text for pair in texts for text in pair} - self._vectors.keys()
        waiting = iter(sorted(new, key=lambda text: (len(text), text)))  # Like lengths need little padding.
        while batch := list(islice(waiting, _BATCH)):
            self._vectors.update(zip(batch, self._encode(batch), strict=True))
        return [
            min(1.0, max(0.0, float(self._vectors[concept] @ self._vectors[clue]))) for concept, clue in texts
        ]

    def _encode(self, texts: list[str]) -> "NDArray[float32]":
        """A unit vector for each text: the mean of its tokens' vectors."""
        import numpy as np

        encodings = self._tokenizer.encode_batch(texts)
        ids = np.array([encoding.ids for encoding in encodings], np.int64)
        mask = np.array([encoding.attention_mask for encoding in encodings], np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        sums = (self._session.run(None, inputs)[0] * mask[..., None]).sum(axis=1)
        return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), np.float32)


def _text(concept: Concept) -> str:
    return f"{concept.words}: {concept.description}" if concept.description else concept.words


def _model_file(name: str) -> str:
    """The file's path. The network is used only if it is not on disk yet."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(path := try_to_load_from_cache(MODEL, name), str):
        return path
    try:
        return hf_hub_download(MODEL, name)
    except OSError as error:
        raise ListplayError(
            f"Cannot download the model {MODEL} (23 MB) from huggingface.co. "
            "Check the connection, or leave out --embed."
        ) from error
