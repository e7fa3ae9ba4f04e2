"""Addresses and proxies, for the chat client and the embeddings client alike."""

import socket
import socketserver
import threading
from contextlib import suppress

import pytest

import townsfolk
from chat_server import ChatServer
from townsfolk.errors import Paused
from townsfolk.memory.embedders import open_embedder
from townsfolk.minds.model import server as transport
from townsfolk.runs.profiles import PRESETS
from townsfolk.servers import client

HELLO = {"model": "fake", "messages": [], "response_format": {"json_schema": {"schema": {"type": "integer"}}}}


def call_both(url, key=None):
    assert transport.ChatServer(url, key).complete(HELLO).text
    assert open_embedder("fake", url, key).embed(["Hello."]).shape == (1, 16)


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def far_away(monkeypatch):
    """The stand-ins on this computer count as servers elsewhere."""
    monkeypatch.setattr(client, "_is_this_computer", lambda host: False)


@pytest.fixture
def proxy():
    proxy = ChatServer()
    yield proxy
    proxy.close()


@pytest.fixture
def socks(server):
    """A SOCKS 5 proxy that joins every connection to the stand-in, and counts them."""

    def relay(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            proxy.connections += 1
            for answer in (b"\x05\x00", b"\x05\x00\x00\x01" + bytes(6)):
                self.request.recv(512)
                self.request.sendall(answer)
            with socket.create_connection(server._http.server_address) as onward:
                threading.Thread(target=relay, args=(self.request, onward), daemon=True).start()
                relay(onward, self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.connections, proxy.daemon_threads = 0, True
        threading.Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_azure_gets_its_version_and_its_key_header(server, ending):
    """As reported by users."""
    call_both(f"{server.url}/deployments/mine{ending}?api-version=2024-10-21", "azure-key")
    assert [(path, headers["api-key"]) for path, headers in server.posts] == [
        (f"/v1/deployments/mine/{endpoint}?api-version=2024-10-21", "azure-key")
        for endpoint in ("chat/completions", "embeddings")
    ]


def test_azures_key_does_not_follow_a_redirect(server, proxy, monkeypatch):
    monkeypatch.setattr(transport, "PATIENCE", 0)
    server.tamper = lambda request: (307, {}, {"Location": f"{proxy.url}/chat/completions"})
    with pytest.raises(Paused):
        call_both(f"{server.url}?api-version=1", "azure-key")
    assert not proxy.posts


@pytest.mark.parametrize(("variable", "scheme"), [("HTTP_PROXY", "http"), ("all_proxy", "socks4")])
def test_calls_to_this_computer_go_past_any_proxy(server, proxy, monkeypatch, variable, scheme):
    monkeypatch.setenv(variable, proxy.url.removesuffix("/v1").replace("http", scheme))
    call_both(server.url)
    assert len(server.posts) == 2 and not proxy.posts and "api-key" not in server.posts[0][1]


def test_other_calls_go_through_it_though_another_setting_is_unusable(server, proxy, far_away, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", proxy.url.removesuffix("/v1"))
    call_both(server.url)
    monkeypatch.setenv("ALL_PROXY", proxy.url.replace("http", "socks4"))
    call_both(server.url)
    assert len(proxy.posts) == 4 and not server.posts


@pytest.mark.parametrize("scheme", ["socks5", "socks"])
def test_a_socks_proxy_is_used(server, socks, far_away, monkeypatch, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{socks.server_address[1]}")
    call_both(server.url)
    assert socks.connections == 2


def test_a_proxy_that_cannot_be_used_is_named(server, far_away, free_port, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", f"socks4://me:secret@127.0.0.1:{free_port}")
    with pytest.raises(Paused, match="proxy") as pause:
        call_both(server.url)
    assert "secret" not in str(pause.value)
    monkeypatch.setenv("ALL_PROXY", f"http://127.0.0.1:{free_port}")
    monkeypatch.setattr(transport, "PATIENCE", 0)
    with pytest.raises(Paused, match="through your proxy"):
        call_both(server.url)


def test_a_presets_name_may_be_typed_without_its_space():
    assert townsfolk.save_profile("Mine", "lmstudio").base_url == PRESETS["LM Studio"].values["base_url"]
