"""The lexicon is built once for each state of the code that makes it, and shared by every test process."""

import hashlib
import os
from contextlib import closing
from pathlib import Path

from filelock import FileLock

from db.lexicon import ensure_loaded
from db.store.connection import connect

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("LISTPLAY_TEST_CACHE", ROOT / ".pytest_cache" / "lexicons"))
MAKERS = ("db/lexicon", "db/sets", "db/store", "db/text")
KEPT = 12


def fingerprint(*folders):
    files = (file for folder in folders for file in sorted((ROOT / folder).rglob("*.*")))
    texts = (file.read_text(encoding="utf-8") for file in files if file.suffix != ".pyc")
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:16]


def built_lexicon():
    CACHE.mkdir(parents=True, exist_ok=True)
    path = CACHE / f"{fingerprint(*MAKERS)}.db"
    with FileLock(path.with_suffix(".lock")), closing(connect(path)) as connection:
        ensure_loaded(connection, lambda message: None)
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    path.touch()
    for stale in sorted(CACHE.glob("*.db"), key=os.path.getmtime)[:-KEPT]:
        stale.unlink(missing_ok=True)
    return path
