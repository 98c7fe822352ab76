"""What checking a claim gives back."""

from dataclasses import dataclass

from flin.browser.options import AnyLocator
from flin.browser.paths import Path


@dataclass(frozen=True, slots=True)
class Evidence:
    """What was found for one part of a claim, whether or not the claim said so.

    | `aspect` | `actual` | `path` |
    |---|---|---|
    | title, address | It | None |
    | shown | A text; `is_there` tells whether it is shown | Where it was looked for; none for the page |
    | absent | The name of a thing of `role` that is not shown | The same |
    | count | The number of `counted` | The same |
    | text, value, chosen | It; several chosen options are joined by ", " | The element |
    | visible, or a state | True or false | The element |

    The states are checked, selected, enabled, editable, focused, expanded, empty, required and invalid.
    """

    aspect: str
    actual: str | bool
    path: Path = ()
    counted: tuple[Path, ...] = ()
    role: str = ""
    is_there: bool = True


@dataclass(frozen=True, slots=True)
class Checked:
    holds: bool | None  # None where the page leaves it in doubt
    reason: str  # what was found
    evidence: tuple[Evidence, ...] = ()
    locators: tuple[AnyLocator, ...] = ()  # of what the claim is about
