"""`upload`: only a file that the caller has offered, on a file field or on what opens a chooser."""

from pathlib import Path, PurePath

from playwright.async_api import FileChooser

from flin.browser.bridge import settled
from flin.browser.control import Control
from flin.browser.paths import path_of
from flin.browser.records import Gesture, StepError
from flin.browser.tab import Tab
from flin.browser.verbs.turn import Turn, Verb
from flin.results import Step


def _files(tab: Tab, step: Step) -> tuple[str, ...]:
    names = step.value if isinstance(step.value, tuple) else (step.value or "",)
    return tuple(str(_file_named(name, tab.options.files)) for name in names)


def _file_named(name: str, offered: tuple[Path, ...]) -> Path:
    """By its path, or by the end of its path. With no name, the only file on offer."""
    at_path = [file for file in offered if file == Path(name).absolute()]
    fitting = at_path or [file for file in offered if _ends_with(file, name)]
    if len(fitting) > 1:
        raise StepError("several of the files that were offered fit: give more of the path")
    if not fitting:
        raise StepError("that file was not offered for upload (`files`, or --file)")
    return fitting[0]


def _ends_with(file: Path, name: str) -> bool:
    whole, ending = (PurePath(text.casefold()).parts for text in (str(file), name))
    return whole[len(whole) - len(ending) :] == ending


async def _upload(turn: Turn) -> None:
    files = _files(turn.tab, turn.step)
    if not (field := await (await turn.element()).related("fileFieldOf")):
        return await _through_chooser(turn, (await turn.reached())[0], files)
    if not (await field.state()).is_enabled:
        raise StepError("the control is disabled")
    async with turn.acting(field):
        await field.do("set_input_files", files)
    # A page that takes the files over empties the field, and shows them or sends them.
    is_dropped = await turn.read_back(field, "fileCount") == 0
    if is_dropped and not turn.made_requests and await turn.read_back(field, "hasReacted") is False:
        raise StepError("the page did not keep the file")


async def _through_chooser(turn: Turn, button: Control, files: tuple[str, ...]) -> None:
    tab = turn.tab
    choosers: list[FileChooser] = []

    def note(chooser: FileChooser) -> None:
        choosers.append(chooser)

    async def has_opened() -> bool:
        return bool(choosers)

    await turn.consent.for_click(button)
    tab.page.on("filechooser", note)
    try:
        async with turn.acting(button):
            await button.do("click")
            if not await tab.until(has_opened):
                raise StepError("it was clicked, and did not ask for a file")
            await settled(choosers[0].set_files(files, timeout=1000 * tab.timeout))
            tab.record(Gesture("choose_files", tab.gestures.pop().path, files))
    finally:
        tab.page.remove_listener("filechooser", note)


UPLOAD = Verb(_upload, lambda tab, step: Gesture("set_input_files", path_of(step), _files(tab, step)))
