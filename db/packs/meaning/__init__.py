"""The pack `meaning`: a small sentence model, and its vectors for the commonest words and names.

encoder   the model: texts to vectors
vectors   the stored vectors, and the sums of them that stand in for the model
install   the download, and the row of the table `model`

Those modules are slow to import, and this one is not.
"""

import os
import sqlite3
from importlib import import_module

from db.errors import ListplayError

RUNTIME = "onnxruntime", "tokenizers"


class ModelUnavailableError(ListplayError):
    """The model cannot be downloaded, or cannot be run here."""


def can_import(*libraries: str) -> bool:
    """Import them only through here, since they would report to their makers from that moment."""
    os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
    try:
        return all(map(import_module, libraries))
    except ImportError:
        return False


def installed_model(connection: sqlite3.Connection) -> dict[str, str]:
    """Its SHA-256 by its pack's name, if there is one."""
    return dict(connection.execute("SELECT pack, sha256 FROM model"))
