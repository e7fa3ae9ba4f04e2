"""Opens OpenAI's client on a server: with Azure's version and header, and through a proxy only where one belongs."""

import os
import re
import ssl
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from urllib.request import getproxies, proxy_bypass

import openai

from townsfolk.errors import Paused
from townsfolk.home import is_loopback

_OPENAI = "https://api.openai.com/v1"
_CONNECT_TIMEOUT = 10
_SHORTEST_KEY = 8
"""A shorter one is a placeholder, and may well be a word of the story."""


def open_client(address: str | None, key: str | None, timeout: float) -> openai.OpenAI:
    """It sends nothing yet, and never retries. The address may be that of one endpoint, as Azure's portal gives it."""
    url = urlsplit(address or os.environ.get("OPENAI_BASE_URL") or _OPENAI)
    path = re.sub(r"/(chat/completions|embeddings)/?$", "", url.path)
    query, host = dict(parse_qsl(url.query)), url.hostname or ""
    is_azure = "api-version" in query or host.endswith(".azure.com")
    return openai.OpenAI(
        base_url=url._replace(path=path, query="").geturl(),
        api_key=key or "none",
        default_query=query,
        default_headers={"api-key": key} if is_azure and key else None,
        timeout=openai.Timeout(timeout, connect=_CONNECT_TIMEOUT),
        max_retries=0,
        # A redirect to another host would drop the usual header with the key, but not Azure's.
        http_client=_http_client(url.scheme, host, follow_redirects=not is_azure),
    )


def address_of(client: openai.OpenAI) -> str:
    """The server's address, without any password that it holds."""
    url = urlsplit(str(client.base_url))
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path.rstrip('/')}"


def without_key(text: str, key: str | None) -> str:
    """The text with the key blanked out."""
    return text.replace(key, "…") if key and len(key) >= _SHORTEST_KEY else text


def proxy_advice(client: openai.OpenAI) -> str:
    """A sentence to add when the server cannot be reached, if a proxy stands in between. Otherwise nothing."""
    if _proxy_for(client.base_url.scheme, client.base_url.host):
        return " Calls to it go through your proxy: check that too, or list the server in NO_PROXY."
    return ""


def _is_this_computer(host: str) -> bool:
    return is_loopback(host) or host == "0.0.0.0" or host.endswith(".localhost")


def _proxy_for(scheme: str, host: str) -> str | None:
    proxies = getproxies()
    proxy = proxies.get(scheme) or proxies.get("all")
    if not proxy or _is_this_computer(host) or proxy_bypass(host):
        return None
    # Desktops set "socks://", which httpx does not take.
    return re.sub("^socks://", "socks5://", proxy) if "://" in proxy else f"http://{proxy}"


def _http_client(scheme: str, host: str, follow_redirects: bool) -> Any:
    """httpx fails on any setting of a proxy that it cannot use. It is then told of this server's proxy alone."""
    if not _is_this_computer(host):
        with suppress(Exception):  # Its errors here have no one base class.
            return openai.DefaultHttpxClient(follow_redirects=follow_redirects)
    # Without the environment, httpx would not know of the user's own certificates.
    certificates = ssl.create_default_context() if scheme == "https" else True
    try:
        return openai.DefaultHttpxClient(
            trust_env=False, proxy=_proxy_for(scheme, host), verify=certificates, follow_redirects=follow_redirects
        )
    except Exception:
        raise Paused(
            f"The proxy that is set for {host} cannot be used. Set {scheme.upper()}_PROXY to an address that begins "
            "with http:// or socks5://, or list the server in NO_PROXY."
        ) from None
