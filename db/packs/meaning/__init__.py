"""The pack `meaning`: a small sentence model, and its vectors for the commonest words and names.

encoder   the model: texts to vectors
vectors   the stored vectors, and the sums of them that stand in for the model
install   the download, and the row of the table `model`

Those modules are slow to import, and this one is not.
"""

import os
import sqlite3
from importlib.util import find_spec

from db.errors import ListplayError


class ModelUnavailableError(ListplayError):
    """The model cannot be downloaded, or cannot be run here."""


def has_runtime() -> bool:
    return all(map(find_spec, ["onnxruntime", "tokenizers"]))


def silence_libraries() -> None:
    """They report to their makers by default, and read these as they are imported."""
    os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")


def installed_model(connection: sqlite3.Connection) -> dict[str, str]:
    """Its SHA-256 by its pack's name, if there is one."""
    return dict(connection.execute("SELECT pack, sha256 FROM model"))
