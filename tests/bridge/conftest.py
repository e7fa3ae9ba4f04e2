import pytest

import games
import townsfolk


@pytest.fixture(autouse=True)
def without_chroma(monkeypatch):
    """Filling it would be most of each test's time. The walk-through does fill it."""
    monkeypatch.setattr("townsfolk.memory.store.MemoryStore.catch_up", lambda *_, **__: None)
    monkeypatch.delenv("TOWNSFOLK_TOKEN", raising=False)


@pytest.fixture
def serve():
    """Serves a run with its clock paused, and gives a game whose `bridge` can be closed early."""
    opened = []

    def serve(run, **options):
        bridge = townsfolk.serve(run, **{"port": 0, "token": games.TOKEN, "paused": True, "rate": 10_000} | options)
        opened.append(game := games.Game(bridge.url, bridge.token))
        game.bridge = bridge
        return game

    yield serve
    for game in opened:
        game.http.close()
        game.bridge.close()


@pytest.fixture
def run(tmp_path):
    return games.create(tmp_path)


@pytest.fixture
def game(serve, run):
    return serve(run)
