"""The page and its API."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from wordhint.errors import WordhintError
from wordhint.models.loading import Models, available_models
from wordhint.models.starters import starter_languages
from wordhint.text.surrogates import well_formed
from wordhint_web.guard import Guard
from wordhint_web.reply import reply

LONGEST_TEXT = 50_000
"""In characters: some twenty pages."""
LARGEST_BODY = 1_000_000
"""In bytes: the longest text fits even if JSON escapes every character."""


def create_app(models: Models, host: str) -> Starlette:
    """`host` is the name or address that the server was asked to listen on."""

    # Asynchronous, so that requests take turns on one thread: they are short, and the models cache without locks.
    async def suggest(request: Request) -> JSONResponse:
        try:
            return JSONResponse(reply(models, *await _read_question(request)))
        except WordhintError as error:  # The language model may fail to run.
            raise HTTPException(503, str(error)) from None

    async def about(request: Request) -> JSONResponse:
        return JSONResponse({"models": available_models(), "languages": starter_languages()})

    mimetypes.add_type("text/javascript", ".js")  # The Windows registry often says text/plain, which browsers refuse.
    return Starlette(
        routes=[
            Route("/api/suggest", suggest, methods=["POST"]),
            Route("/api/about", about),
            Mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True)),
        ],
        middleware=[Middleware(Guard, host=host)],
        max_body_size=LARGEST_BODY,
    )


async def _read_question(request: Request) -> tuple[str, str, str]:
    # Another site's page cannot send this type without asking first, and is never given leave.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send JSON, with the header Content-Type: application/json.")
    try:
        body = await request.json()
    except (ValueError, RecursionError, ClientDisconnect):
        raise HTTPException(400, "The body is not valid JSON.") from None
    fields = {"after": "", "model": "default"} | body if isinstance(body, dict) else {}
    if fields.keys() != {"before", "after", "model"} or not all(isinstance(value, str) for value in fields.values()):
        raise HTTPException(400, 'Send an object with the string "before", and optionally "after" and "model".')
    before, after = (well_formed(fields[side]) for side in ("before", "after"))
    if fields["model"] not in available_models():
        raise HTTPException(400, f'"model" must be {" or ".join(available_models())}.')
    if len(before) + len(after) > LONGEST_TEXT:
        raise HTTPException(413, f"The playground takes up to {LONGEST_TEXT:,} characters. Shorten the text.")
    return before, after, fields["model"]
