"""A date or a time whose parts are typed one by one."""

import re

from flin.browser.control import Check, Control, GoneError, State
from flin.browser.records import NotOfferedError
from flin.browser.widgets.wanted import Wanted

_ISO = re.compile(
    r"(?:(?P<year>\d{4})-(?P<month>\d\d)(?:-(?P<day>\d\d))?)?T?(?:(?P<hour>\d\d):(?P<minute>\d\d))?"
)
_ORDER = ("year", "month", "day", "hour", "minute", "half_day")  # the days on offer depend on the month


async def type_segments(control: Control, _: State, wanted: Wanted) -> Check:
    text = wanted.day.isoformat() if wanted.day else wanted.text
    parts: list[str] = await control.ask("segmentParts")
    keys = _keys_for(text, parts)
    for part in (one for one in _ORDER if one in parts):
        if not (segment := await control.related("segmentNamed", part)):
            raise GoneError
        await segment.do("click")
        if text:
            await segment.do("type", keys[part])
        for _digit in range(0 if text else 4):
            await segment.do("press", "Backspace")
    await control.do("evaluate", "element => element.getRootNode().activeElement?.blur()")
    return lambda now: now.value == text


def _keys_for(text: str, parts: list[str]) -> dict[str, str]:
    match = _ISO.fullmatch(text)
    keys = {part: digits for part, digits in match.groupdict().items() if digits} if match else {}
    if "half_day" in parts and "hour" in keys:
        hour = int(keys["hour"])
        keys |= {"hour": f"{hour % 12 or 12:02}", "half_day": "P" if hour >= 12 else "A"}
    if text and keys.keys() != set(parts):
        raise NotOfferedError("the value doesn't have the parts that the field asks for")
    return keys
