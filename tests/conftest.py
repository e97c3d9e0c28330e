import asyncio
import gc
import logging
import os
import pickle
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from random import Random
from types import SimpleNamespace

import asyncpg
import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.club", "tests.scenario")
pytest_plugins = ["tests.halls"]


gc.set_threshold(50_000, 20, 20)  # the tests can spare the memory, and not the time


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk every module and test


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch, request):
    """No test sees the developer's .env, token or database."""
    from bot.settings import Settings

    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("COMPUTER_PAUSE", "0")
    monkeypatch.setenv("BACKUP_COUNT", "0")
    monkeypatch.setenv("RIG_NO_WORKER", "" if request.node.get_closest_marker("long") else "1")


@pytest.fixture(autouse=True)
def chance(monkeypatch):
    """Seeds the deals, the tables' ids and the computers, so that a test goes the same way each time."""
    chance = Random(0)
    for module in ("lobby.lobby", "play.thinking"):
        monkeypatch.setattr(f"bot.tables.{module}.SystemRandom", lambda: chance)
    monkeypatch.setattr("bot.tables.hall.secrets", SimpleNamespace(randbits=chance.getrandbits))
    monkeypatch.setattr("bot.tables.play.thinking._SALT", "")
    return chance


@pytest.fixture(autouse=True)
def _as_if_in_the_worker(monkeypatch):
    """The thread that stands in for it takes only what would pickle."""
    from bot.process import worker

    def copied(value):
        return pickle.loads(pickle.dumps(value))

    guarded = worker._guarded
    monkeypatch.setattr(worker, "_guarded", lambda job: copied(guarded(copied(job))))


@pytest.fixture(autouse=True)
def errors():
    """Errors logged so far. A test that expects some must clear them."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, "\n".join(logged)


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """An empty database. Copying it is many times quicker than migrating another."""
    from bot.store import database, migrating

    path = tmp_path_factory.mktemp("template") / "avalon.db"
    with ThreadPoolExecutor() as thread:  # whose event loop is not the test's
        thread.submit(asyncio.run, migrating.migrate(database.file_url(path))).result()
    return path


@pytest.fixture
def migrated(template, tmp_path):
    shutil.copy(template, tmp_path)


@pytest.fixture
async def club(migrated):
    from tests.club import open_club

    async with open_club() as club:
        yield club


@pytest.fixture
async def postgres_url():
    """An empty database of its own, in the plain form that a host would write."""
    server, name = os.environ.get("TEST_POSTGRES_URL"), f"avalon_test_{uuid.uuid4().hex}"
    if not server:
        pytest.skip("TEST_POSTGRES_URL names no server")
    admin = await asyncpg.connect(server)
    await admin.execute(f"CREATE DATABASE {name}")
    yield sa.make_url(server).set(database=name).render_as_string(hide_password=False)
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'avalon.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def either_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def slow_club(club, monkeypatch):
    monkeypatch.setenv("COMPUTER_PAUSE", "10")
    await club.restart()
    return club
