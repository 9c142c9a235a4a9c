"""The chat page at /. Its files are all that it loads, and the browser is told to allow nothing else."""

from functools import cache
from importlib import resources

from fastapi import Request, Response

FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
    "/markdown.js": ("markdown.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


async def send_file(request: Request) -> Response:
    name, media_type = FILES[request.scope["route"].path]
    return Response(_read(name), headers=_HEADERS, media_type=media_type)


@cache
def _read(name: str) -> bytes:
    return resources.files(__name__).joinpath(name).read_bytes()
