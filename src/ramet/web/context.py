"""One request: reading its parameters, and answering it with a page."""

import re
import time
from http import HTTPStatus
from typing import Any, get_args
from urllib.parse import quote, urlencode

import jinja2
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ramet import Client, Compensation, Handle, State
from ramet.web import wording
from ramet.web.guards import HEADERS

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("ramet.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(wording.FILTERS)
_TEMPLATES.globals.update(STATES=get_args(State), COMPENSATIONS=get_args(Compensation))


class Context:
    """What the function behind each route is given."""

    def __init__(self, request: Request, client: Client, read_only: bool) -> None:
        self.request = request
        self.client = client
        self.read_only = read_only
        # The prefix under which the console is mounted.
        self.root = quote(request.scope.get("root_path", "").rstrip("/"))
        self.now = time.time()

    async def use_database_clock(self) -> None:
        self.now = (await self.client.database()).now.timestamp()

    def text(self, name: str) -> str:
        value = self.request.query_params.get(name, "")
        if not value.isprintable():
            raise HTTPException(400, f"{name} has a character that is not printable.")
        return value

    def number(self, name: str) -> int | None:
        value = self.text(name)
        if value and not re.fullmatch("[0-9]{1,15}", value):
            raise HTTPException(400, f"{name} must be a whole number, not {value!r:.80}.")
        return int(value) if value else None

    def choice(self, name: str, literal: Any) -> Any:
        """One of a `Literal` type's values, or `None`."""
        value, choices = self.text(name), get_args(literal)
        if value and value not in choices:
            listed = ", ".join(choices)
            raise HTTPException(400, f"{name} must be one of {listed}, not {value!r:.80}.")
        return value or None

    async def instance(self) -> Handle[Any]:
        """The instance that `id` names; with `run`, the one that had the id at that run."""
        handle = await self.client.find(self.text("id"), self.number("run"))
        await self.use_database_clock()
        return handle

    def url(self, path: str, **parameters: object) -> str:
        """Ids go in the query, since browsers and proxies rewrite `..` and `/` in a path."""
        query = urlencode({k: v for k, v in parameters.items() if v not in (None, "")})
        return f"{self.root}/{path}{'?' if query else ''}{query}"

    def redirect(self, path: str, **parameters: object) -> Response:
        return RedirectResponse(self.url(path, **parameters), 303, HEADERS)

    def render(self, template: str, code: int = 200, /, **values: Any) -> Response:
        html = _TEMPLATES.get_template(template).render(
            values, url=self.url, now=self.now, read_only=self.read_only
        )
        # Payloads and errors may hold lone surrogates, which UTF-8 has no room for.
        return HTMLResponse(html.encode(errors="backslashreplace"), code, HEADERS)

    def problem(self, code: int, message: str) -> Response:
        return self.render("problem.html", code, title=HTTPStatus(code).phrase, message=message)
