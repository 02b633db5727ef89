from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of saved pages and other outside data, which is not part of the project."""
    if not (SHARED / "wikipedia").is_dir():
        pytest.skip("../shared is absent")
    return SHARED
