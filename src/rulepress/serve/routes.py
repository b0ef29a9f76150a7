"""What the preview serves: the built book, and under /_preview/ its own pages and script."""

import asyncio
import mimetypes
from contextlib import suppress

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from rulepress import bundled
from rulepress.book.names import slug
from rulepress.build.pdfs import file_stem
from rulepress.cache import digest
from rulepress.diagnostics import Refusal
from rulepress.render.templates import environment, render_template
from rulepress.serve.handouts import page_context, read_choice
from rulepress.serve.preview import Preview

_LONGEST_WAIT = 25  # seconds; some browsers give up on a longer request
_MOST_FINDINGS = 100
# Its own table, as Windows' registry can map .js to text/plain.
_TYPES = mimetypes.MimeTypes()


class Routes:
    def __init__(self, preview: Preview) -> None:
        self.preview = preview
        self.stopping = asyncio.Event()
        self._changed = asyncio.Event()

    def app(self) -> Starlette:
        return Starlette(
            routes=[
                Route("/", lambda _request: RedirectResponse("/players/index.html")),
                Route("/_preview/state", self.state),
                Route("/_preview/handouts", self.handouts),
                Route("/_preview/preview.{suffix}", self.asset),
                Route("/{audience}/{path:path}", self.book_file),
            ]
        )

    def announce(self) -> None:
        """Answers every page that is waiting to hear of a change."""
        self._changed.set()
        self._changed = asyncio.Event()

    async def state(self, request: Request) -> Response:
        if (
            request.query_params.get("after") == self._state()["mark"]
            and not self.stopping.is_set()
        ):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _LONGEST_WAIT)
        return JSONResponse(self._state())

    def asset(self, request: Request) -> Response:
        name = f"preview.{request.path_params['suffix']}"
        if name not in ("preview.js", "preview.css"):
            return Response(status_code=404)
        return _file(request, name, (bundled.TEMPLATES / "serve" / name).read_bytes())

    def book_file(self, request: Request) -> Response:
        audience, path = (
            request.path_params["audience"],
            request.path_params["path"] or "index.html",
        )
        revision = self.preview.revision
        data = self.preview.file(audience, path) if audience in ("players", "gm") else None
        if data is None:
            return self._own_page("serve/missing.html", revision, 404, audience=audience)
        if path.endswith(".html") and not path.startswith("downloads/"):
            return HTMLResponse(
                data.replace(b"</head>", self._head(revision).encode() + b"</head>", 1)
            )
        return _file(request, path, data)

    def handouts(self, request: Request) -> Response:
        revision, editions = self.preview.revision, self.preview.editions
        if editions is None:
            return self._own_page("serve/missing.html", revision, 404, audience="gm")
        try:
            choice = read_choice(editions.gm, request.query_params)
            if request.query_params.get("do") == "download":
                saved_as = slug(choice.recipe).encode("ascii", "ignore").decode() or "handout"
                headers = {"Content-Disposition": f'attachment; filename="{saved_as}.pdf"'}
                return Response(
                    choice.pdf(editions.gm, self.preview.press), 200, headers, "application/pdf"
                )
            if request.url.query != choice.query():  # so that a reload repeats no button
                return RedirectResponse(f"?{choice.query()}", 303)
            return self._own_page(
                "serve/handouts.html", revision, 200, **page_context(editions.gm, choice)
            )
        except Refusal as refusal:
            return self._own_page("serve/refused.html", revision, 400, findings=refusal.findings)

    def _own_page(self, name: str, revision: int, status: int, **context: object) -> Response:
        has_book = self.preview.editions is not None
        page = render_template(
            environment(), name, head=self._head(revision), has_book=has_book, **context
        )
        return HTMLResponse(str(page), status)

    def _head(self, revision: int) -> str:
        editions = self.preview.editions
        stems = (
            {e.audience: file_stem(e) for e in (editions.players, editions.gm)} if editions else {}
        )
        return render_template(environment(), "serve/head.html", revision=revision, stems=stems)

    def _state(self) -> dict[str, object]:
        findings = self.preview.findings
        return {
            "revision": self.preview.revision,
            "mark": digest(repr((self.preview.revision, findings))),
            "findings": [finding._asdict() for finding in findings[:_MOST_FINDINGS]],
            "more": len(findings[_MOST_FINDINGS:]),
        }


def _file(request: Request, path: str, data: bytes) -> Response:
    headers = {"ETag": f'"{digest(data)}"'}
    if path.startswith(("downloads/", "pictures/")) and not path.endswith(".pdf"):
        headers["Content-Security-Policy"] = "sandbox"  # the book's own file may hold a script
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(data, 200, headers, _TYPES.guess_type(path)[0] or "application/octet-stream")
