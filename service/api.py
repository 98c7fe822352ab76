"""The /v1 routes. Replies are the library's own `to_dict()`; the response models only document them."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.security import HTTPBearer

from flin import Result
from flin.parser import check_command

from .engine import Engine
from .examples import PAGE_EXAMPLES, PARSE_EXAMPLES, PLAN_EXAMPLES
from .failures import DOCUMENTED_FAILURES
from .guard import GuardedRoute
from .replies import JSONReply, PageReply, PlanReply
from .requests import PageRequest, ParseRequest, PlanRequest

# The gate checks the key before the body is read. This only tells OpenAPI about it.
_API_KEY = HTTPBearer(auto_error=False, description="Needed only if the service was given an API key.")

router = APIRouter(
    prefix="/v1",
    tags=["Parsing"],
    route_class=GuardedRoute,
    responses=DOCUMENTED_FAILURES,
    dependencies=[Depends(_API_KEY)],
)


@router.post("/parse", response_model=Result)
async def parse(
    body: Annotated[ParseRequest, Body(openapi_examples=PARSE_EXAMPLES)], request: Request
) -> Response:
    """Finds the action that a command means on a page, with its values and browser steps."""
    check_command(body.command)  # before the costly work of reading the page
    engine: Engine = request.app.state.engine
    return JSONReply(await engine.run(engine.parse, body, request.state.stopwatch))


@router.post("/pages", response_model=PageReply)
async def add_page(
    body: Annotated[PageRequest, Body(openapi_examples=PAGE_EXAMPLES)], request: Request
) -> Response:
    """Lists a page's actions, and keeps the page so that later requests can give its id."""
    engine: Engine = request.app.state.engine
    return JSONReply(await engine.run(engine.add_page, body, request.state.stopwatch))


@router.post("/plan", response_model=PlanReply)
async def plan(
    body: Annotated[PlanRequest, Body(openapi_examples=PLAN_EXAMPLES)], request: Request
) -> Response:
    """Gives the steps for an action and values that a person or a language model chose."""
    engine: Engine = request.app.state.engine
    return JSONReply(await engine.run(engine.plan, body, request.state.stopwatch))
