from contextlib import closing

import pytest

from db.store.connection import connect


@pytest.fixture
def connection(tmp_path):
    with closing(connect(tmp_path / "store.db")) as connection:
        yield connection
