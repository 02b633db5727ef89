"""The sentence model, which gives texts of like meaning vectors that point the same way."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

DIMENSIONS = 384
_MOST_TOKENS = 24  # What a thing is gets said at once.
_MOST_THREADS = 4

Floats = NDArray[np.float32]


class Encoder:
    def __init__(self, tokenizer: str, weights: bytes) -> None:
        """Ask `can_import(*RUNTIME)` first."""
        import onnxruntime
        import tokenizers

        onnxruntime.disable_telemetry_events()  # Older releases do not read the environment.
        rules = tokenizers.Tokenizer.from_str(tokenizer)
        rules.padding, rules.truncation = None, tokenizers.Truncation(max_length=_MOST_TOKENS)
        self._tokenizer = rules.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Texts this short are quicker side by side, each on one thread.
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

    def encode(
        self, texts: Sequence[str], batch: int = 1, heard: Callable[[float], None] = lambda _share: None
    ) -> Floats:
        """A unit vector for each text. A batch is quicker, but its texts shift one another's a little."""
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)

        def run(some: list[int]) -> None:
            ids = np.array([tokens[at] for at in some], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
            vectors[some] = unit(self._session.run(None, inputs)[0].sum(axis=1))

        batches = list(of_one_length(tokens, batch))
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
            for done, _ in enumerate(pool.map(run, batches), 1):
                heard(done / len(batches))
        return vectors


def of_one_length(items: Sequence[Sequence[object]], most: int) -> Iterator[list[int]]:
    """The items' positions, in batches that make an array with no padding."""
    by_length = defaultdict(list)
    for at, item in enumerate(items):
        by_length[len(item)].append(at)
    for alike in by_length.values():
        yield from (alike[start : start + most] for start in range(0, len(alike), most))


def unit(vectors: Floats) -> Floats:
    """A vector of zeros stays so."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    return np.asarray(vectors / np.maximum(lengths, 1e-9)[:, None], np.float32)
