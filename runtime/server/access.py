"""Who may call a server, and which tenant each request belongs to."""

import hashlib
import ipaddress
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.server import page
from pagecast.runtime.server.handlers import error_response

TENANT = "pagecast.tenant"
"""The key of an ASGI scope under which `AccessControl` leaves the request's tenant."""
ANONYMOUS = ""
"""The only tenant of a server without keys. Any other tenant is the SHA-256 of its key, in hex."""
PROBES = ("/health", "/live", "/api/hello")
"""The paths that only tell whether the server is up."""
_HOST_AND_PORT = re.compile(
    r"\[(?P<ipv6>[0-9a-f:.]+)\](:\d*)?|(?P<name>[\w-]+(\.[\w-]+)*)\.?(:\d*)?", re.ASCII
)


@dataclass(frozen=True, kw_only=True)
class AccessPolicy:
    """What has been opened. By default that is no key, no web page, and no name but localhost."""

    api_keys: Sequence[str] = field(default=(), repr=False)
    allowed_hosts: Sequence[str] = ()
    """As `host_name` gives them, or * for any. With keys, none means any."""
    cors_origins: Sequence[str] = ()

    @property
    def tenants(self) -> set[str]:
        return {_tenant(key.encode(errors="surrogateescape")) for key in self.api_keys} or {ANONYMOUS}


class AccessControl:
    """Middleware that applies a policy. PROBES need no key or Host, and the page's files no key."""

    def __init__(self, app: ASGIApp, policy: AccessPolicy) -> None:
        self._app, self._policy, self._tenants = app, policy, policy.tenants

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan":
            headers = Headers(scope=scope)
            try:
                if scope["path"] not in (*PROBES, *page.FILES):
                    scope[TENANT] = self._admit(scope["method"], headers)
                elif "host" in headers:
                    self._check_host(headers.getlist("host"))
            except ApiError as error:
                app = error_response(error, scope["path"])
        await app(scope, receive, send)

    def _admit(self, method: str, headers: Headers) -> str:
        """The request's tenant. A web page has no key, so only a server without keys must look for one."""
        self._check_host(headers.getlist("host"))
        if self._policy.api_keys:
            return self._authenticate(headers)
        if method != "GET":  # a GET starts no work, and the browser keeps its answer from the page
            self._check_origin(headers)
        return ANONYMOUS

    def _check_host(self, hosts: list[str]) -> None:
        """A page can rebind its own name to this machine, but it cannot rebind localhost or an address."""
        allowed = self._policy.allowed_hosts
        if "*" in allowed or (self._policy.api_keys and not allowed):
            return
        if len(hosts) != 1 or not (name := host_name(hosts[0])):
            raise ApiError(400, "The request must have one Host header, with a name or an address.")
        if name != "localhost" and name not in allowed and not _is_address(name):
            message = (
                f"This server does not answer to the name {name[:255]!r}. "
                "Call it by its address, or start it with --allowed-host and that name."
            )
            raise ApiError(403, message, code="host_not_allowed")

    def _check_origin(self, headers: Headers) -> None:
        same_origin = [f"{scheme}://{headers.get('host', '').lower()}" for scheme in ("http", "https")]
        allowed = {*self._policy.cors_origins, *same_origin}  # a proxy may serve pages beside us
        for origin in headers.getlist("origin"):
            if "*" not in allowed and origin.lower() not in allowed:
                message = (
                    f"Web pages from {origin[:255]!r} may not call this server. "
                    "Start it with --cors-origin and the page's origin."
                )
                raise ApiError(403, message, code="origin_not_allowed")

    def _authenticate(self, headers: Headers) -> str:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        for key in (token if scheme.lower() == "bearer" else "", headers.get("x-api-key", "")):
            # Only digests are compared, so the time that this takes says nothing of a key.
            if key and (tenant := _tenant(key.encode("latin-1"))) in self._tenants:
                return tenant
        message = (
            "The API key is missing or wrong. Send it as `Authorization: Bearer KEY` or `x-api-key: KEY`."
        )
        raise ApiError(401, message, code="invalid_api_key", headers={"WWW-Authenticate": "Bearer"})


def host_name(host: str) -> str | None:
    """A Host header's name or address, in lower case, with no port or final dot. None if it is malformed."""
    match = _HOST_AND_PORT.fullmatch(host.lower())
    return (match["ipv6"] or match["name"]) if match else None


def _tenant(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
