"""How forms word their labels, prompts and traps."""

import re

REQUIRED_MARK = re.compile(r"(?:\((?i:required)\)|(?<=[*:]) ?(?i:required)|(?<=\w )Required)[ *:]*$")
# A placeholder that shows a value, and so names nothing.
EXAMPLE = re.compile(
    r"\S@\S|^(?:e\.?g\b|ex[.:]|https?:|www\.)|\d{1,4}([/.-])\d{1,2}\1\d{2,4}|\b[dmy]{1,4} ?\W ?[dmy]{2,4}\b"
    r"|^[\W\dx]*$",
    re.I,
)
PROMPT_OPTION = re.compile(
    r"^\W*(?:please )?(?:select|choose|pick)\b|^\W*$|^-.*-$|^\w+(?:\.\.\.|…)$|^(?:dd|mm|yy|yyyy)$", re.I
)
DATE_PARTS = frozenset({"day", "month", "year"})
PICKED_BY_SCRIPT = re.compile(r"date|time|calendar|picker|check.?(?:in|out)|arriv|depart", re.I)
CONFIRMS = re.compile(r"confirm|repeat|re-?(?:type|enter|password)|verif|again|\b2$", re.I)
LOWER_BOUND = re.compile(r"\b(?:min(?:imum)?|from|low(?:er|est)?|gte?|start)\b", re.I)
UPPER_BOUND = re.compile(r"\b(?:max(?:imum)?|to|high(?:er|est)?|upper|lte?|end)\b", re.I)
RANGED_AMOUNT = re.compile(r"\b(?:min|max|gte|lte|price|range|year|amount|salary|budget)\b|[$€£]", re.I)
NEWSLETTER = re.compile(r"newsletter|subscri|mailing|list-manage", re.I)
HONEYPOT_LABEL = re.compile(
    r"(?<!, )(?<!or )leave (?:this|it)\b.{0,20}(?:blank|empty|unchanged|alone)"
    r"(?!,? (?:if|to|for|unless|and|when))|honey.?pot"
    r"|(?:do not|don't) (?:fill|change this|enter anything)|for validation purposes"
    r"|if you(?: a|')re (?:a )?human.{0,12}(?:leave|ignore|skip)",
    re.I,
)
# Names that tempt a bot to fill a field.
BAIT = re.compile(r"honey|url|web.?site|home.?page|spam|bot|fax|trap|fake|dummy|blank|empty", re.I)
# A value that asks for one, as old pages have in place of a placeholder.
PROMPTING = re.compile(
    r"search|keyword|\b(?:enter|type|your|find|name|e-?mail|password|zip)\b|username|^(?:dd|mm|yy|yyyy)$",
    re.I,
)
