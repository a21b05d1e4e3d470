import pytest

from app.session import Session
from tests.platforms import ON_WINDOWS


@pytest.fixture
def path(tmp_path):
    return tmp_path / ("围巾 50% #1.laran" if ON_WINDOWS else "围巾 50% #1?.laran")


@pytest.fixture
def session(path):
    with Session.create(path, method="bpcm", seed=7) as session:
        yield session
