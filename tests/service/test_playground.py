"""The playground, in Chromium."""

import json
import shutil
import socket
import subprocess
from collections.abc import Iterator

import pytest
from axe_playwright_python.sync_playwright import Axe  # type: ignore[import-untyped]
from flin_service.testing import Server
from playwright.sync_api import Browser, Page, Route, expect, sync_playwright

SEARCH_FORM = '<form><label for="q">Search</label><input id="q" type="search"><button>Search</button></form>'


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser: Browser, server: Server) -> Iterator[Page]:
    errors: list[Exception] = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(server.url)
        expect(page.locator("#verdict h2")).to_have_text("Find a table")
        yield page
    assert not errors


def paste(page: Page, html: str, command: str) -> None:
    page.get_by_role("radio", name="Your HTML").check()
    page.locator("#html").fill(html)
    page.locator("#command").fill(command)


def say(page: Page, *commands: str) -> None:
    for command in commands:
        page.locator("#command").fill(command)
        page.keyboard.press("Enter")


def test_typing_lights_mentions_and_fills_the_page(page: Page) -> None:
    preview = page.frame_locator("#preview")
    expect(preview.locator("#size")).to_have_value("2")
    page.locator("#command").fill("🙂 subscribe with ada@example.com")
    expect(page.locator("#mentions mark")).to_have_text(["ada@example.com"])
    expect(preview.locator("#email")).to_have_value("ada@example.com")
    expect(preview.locator("#size")).to_have_value("1")
    expect(page.locator("#verdict")).to_contain_text("% confidence")
    expect(page.locator("#verdict")).to_contain_text("Parsed in")


@pytest.mark.parametrize("pasted", [False, True])
def test_the_copied_curl_line_gives_the_json_on_show(page: Page, pasted: bool) -> None:
    if pasted:
        paste(page, SEARCH_FORM, "")
    page.locator("#command").fill("search for Ada's $HOME menu")
    expect(page.locator("#curl")).to_contain_text("$HOME")
    page.get_by_role("button", name="Copy curl").click()
    expect(page.locator("#copy-curl")).to_have_text("Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    printed = subprocess.run(line, shell=True, capture_output=True, check=True).stdout
    assert json.loads(printed) == json.loads(page.locator("#json").inner_text())


def test_pasted_html_runs_no_script_and_loads_nothing(page: Page, server: Server) -> None:
    requested: list[str] = []
    page.on("requestfinished", lambda request: requested.append(request.url))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        away = f"http://127.0.0.1:{listener.getsockname()[1]}"
        html = f"""<meta http-equiv="refresh" content="0;{away}"><link rel="preconnect" href="{away}">
            <link rel="stylesheet" href="{away}"><script>parent.document.title = "ran"</script>
            <style>@import "{away}"; @import "/static/style.css"; body {{ background: url({away}) }}</style>
            <img src="{away}" onerror="parent.document.title = 'ran'"><iframe src="{away}"></iframe>
            <svg onload="parent.document.title = 'ran'"><image href="{away}"/></svg>
            <a href="{away}">Leave</a>{SEARCH_FORM}"""
        paste(page, html, "search for boots")
        preview = page.frame_locator("#preview")
        expect(preview.locator("#q")).to_have_value("boots")
        preview.get_by_text("Leave").click()
        preview.get_by_role("button").click()
        listener.settimeout(0.5)
        with pytest.raises(TimeoutError):
            listener.accept()
    assert page.title() == "FLIN playground"
    assert all(url.startswith(f"{server.url}/v1/") for url in requested)
    expect(preview.locator("#q")).to_have_value("boots")


def test_it_works_by_keyboard(page: Page) -> None:
    for key in ("Tab", "Tab", "ArrowRight", "ArrowRight", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#command")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.frame_locator("#preview").locator("#query")).to_have_value("waterproof gloves")


def test_a_refusal_is_shown(page: Page) -> None:
    paste(page, "no tags here", "help")
    expect(page.locator("#verdict")).to_contain_text("not HTML")
    expect(page.locator("#code")).to_be_hidden()


def test_it_sends_the_page_again_to_a_worker_that_lacks_it(page: Page) -> None:
    def forget_pages(route: Route) -> None:
        route.continue_(post_data=(route.request.post_data or "").replace('"page_id":"', '"page_id":"lost'))

    page.route("**/v1/parse", forget_pages)
    page.locator("#command").fill("subscribe with ada@example.com")
    expect(page.locator("#verdict h2")).to_have_text("Subscribe")


def test_it_asks_for_the_api_key(page: Page, strict_server: Server) -> None:
    page.goto(strict_server.url)
    expect(page.locator("#verdict h2")).to_have_text("Enter the API key to begin")
    expect(page.get_by_label("API key")).to_be_focused()
    for wrong in ("barley", "", "ключ"):
        page.get_by_label("API key").fill(wrong)
        expect(page.locator("#verdict h2")).to_contain_text("wasn't accepted" if wrong else "Enter the")
    page.get_by_label("API key").fill("sesame")
    expect(page.locator("#verdict h2")).to_have_text("Find a table")
    assert "sesame" not in page.locator("#curl").inner_text()
    assert "sesame" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_turns_stay_in_the_preview_and_are_followed_up(page: Page) -> None:
    preview = page.frame_locator("#preview")
    say(page, "table for two tomorrow at 7pm", "make it three")
    expect(preview.locator("#size")).to_have_value("3")
    expect(preview.locator("#time")).to_have_value("19:00")
    say(page, "play some jazz")
    expect(page.locator("#verdict .badge")).to_have_text("no match")
    expect(preview.locator("#size")).to_have_value("3")
    page.get_by_role("button", name="Start over").click()
    expect(preview.locator("#size")).to_have_value("1")


def test_a_question_is_answered_by_one_of_its_choices(page: Page) -> None:
    page.get_by_role("radio", name="Table").check()
    page.locator("#command").fill("click Edit")
    page.locator("#verdict").get_by_role("button", name="Bob Stone").click()
    expect(page.locator("#findings .step")).to_have_text(["click#edit-bob"])
    expect(page.locator("#turns q")).to_have_text(["Bob Stone", "click Edit"])


def test_each_turn_reads_the_page_as_the_last_one_left_it(page: Page) -> None:
    paste(page, "<label><input type=checkbox id=mute> Mute</label>", "")
    say(page, "toggle Mute, then toggle Mute")
    expect(page.locator("#turns p")).to_have_text(["Mute: false", "Mute: true"])


def test_nothing_typed_is_lost(page: Page, server: Server) -> None:
    page.locator("#command").fill("search for boots")
    page.get_by_role("radio", name="Your HTML").check()
    page.locator("#html").fill(SEARCH_FORM)
    page.locator("#command").press("Enter")
    page.locator("#command").fill("search for so")
    page.reload()
    expect(page.locator("#command")).to_have_value("search for so")
    page.goto(f"{server.url}/samples/shop.html")
    page.go_back()
    expect(page.locator("#html")).to_have_value(SEARCH_FORM)
    expect(page.locator("#command")).to_have_value("search for so")
    expect(page.locator("#turns li")).to_contain_text(["Search: boots"])


def test_it_waits_for_a_silent_service_and_tries_again_by_itself(page: Page) -> None:
    page.evaluate(
        "() => { const late = AbortSignal.timeout; AbortSignal.timeout = () => late.call(AbortSignal, 900) }"
    )
    page.route("**/v1/parse", lambda _: None)
    page.locator("#command").fill("subscribe with ada@example.com")
    expect(page.locator("#verdict")).to_contain_text("isn't answering")
    expect(page.locator("#code")).to_be_hidden()
    page.route("**/v1/parse", lambda route: route.abort())
    page.evaluate("() => { AbortSignal.timeout = () => new AbortController().signal }")
    expect(page.locator("#verdict")).to_contain_text("can't be reached")
    page.unroute_all(behavior="ignoreErrors")
    expect(page.locator("#verdict h2")).to_have_text("Subscribe")


@pytest.mark.parametrize(("width", "height"), [(1280, 650), (360, 640)])
def test_the_marked_target_is_in_sight(page: Page, width: int, height: int) -> None:
    page.set_viewport_size({"width": width, "height": height})
    gap = "<div style='height: 2000px; width: 2000px'></div>"
    panel = f"<div style='height: 200px; overflow: auto'>{gap}{SEARCH_FORM}</div>"
    paste(page, f"{gap}<details><summary>More</summary>{panel}</details>", "search for boots")
    box = page.frame_locator("#preview").locator("#q")
    expect(box).to_have_value("boots")
    expect(box).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize(("width", "is_dark"), [(1280, False), (320, True)])
def test_it_fits_the_screen_and_passes_axe(page: Page, width: int, is_dark: bool) -> None:
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme="dark" if is_dark else "light")
    say(page, "table for two")
    expect(page.locator("#verdict .question")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    found = Axe().run(page, options={"iframes": False})  # axe is a script, so it can't enter the sandbox
    assert found.violations_count == 0, found.generate_report()
