"""The preview shows the GM's secrets, so it answers only its own pages, on this computer."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Cache-Control": "no-cache",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
}


class OwnPagesOnly:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = PlainTextResponse("This preview answers only its own pages.", 403)
        app = self._app if self._is_ours(Headers(scope=scope)) else refusal
        await app(scope, receive, send_with_headers)

    def _is_ours(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        # Another site's <script> or <img> sends no Origin, but browsers say where it comes from.
        is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return (
            host in self._hosts
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and not (is_foreign and headers.get("sec-fetch-dest") != "document")
        )
