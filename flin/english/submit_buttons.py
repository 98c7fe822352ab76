"""What a button's caption says of whether it submits a form."""

import re

NEVER_SUBMITS = re.compile(
    r"\b(?:cancel|clear|reset|close|back|previous|remove|dismiss|discard|forgot\w*|show password|hide|toggle"
    r"|decrease|increase|voice|help|how to|what is|what's|learn more|(?:show|see|view|load) (?:more|less)"
    r"|next (?:slide|image|photo|swatch|item|product|month|page)\w*|facebook|google|apple|twitter|paypal)\b",
    re.I,
)
SUBMITS_AFTER_ALL = re.compile(
    r"reset.{0,12}(?:password|link|e-?mail)|password reset|^(?:save|apply|submit|confirm|send|search)\b"
    r"|google search|call (?:me )?back|get help",
    re.I,
)
# Another way on than the form's main one.
SIDE_ROUTE = re.compile(
    r"\b(?:(?:in|on|up|login|continue|connect) (?:with|using|via)|without|already|instead|resend|advanced"
    r"|delete|edit|preview)\b",
    re.I,
)
# Captions that end a form, wherever it stands among the fields of a page.
FINISHES = re.compile(
    r"\b(?:search|log ?[io]n|sign ?(?:in|on|up)|register|subscribe|join|create|send|vote"
    r"|add to (?:cart|bag|basket)|apply filters?|(?:show|view|see) .{0,12}(?:results|items|products)"
    r"|(?:save|confirm) (?:my )?(?:choices|preferences|settings))\b",
    re.I,
)
SUBMITS = re.compile(
    rf"{FINISHES.pattern}|\b(?:submit|go|continue|next|apply|save|find|book|pay|place|order|update|calculate"
    r"|confirm|donate|post|buy|ok|done|get|check ?out|filter|request|proceed"
    r"|purchase|reserve|ship to|deliver to|use this)\b",
    re.I,
)
MAY_SUBMIT = re.compile(
    r"(?:add|start|play|change|set|generate|try|schedule|track|check|verify|enter|analy[sz]e|download|claim"
    r"|redeem|unlock|finish|complete|review|reply|convert|use|notify|contact|agree|accept|look ?up)\b",
    re.I,
)
SERVES_BOXES_BESIDE_IT = re.compile(r"(?:log|sign) ?[io]n|search", re.I)
SERVES_A_PART = re.compile(
    r"(?:apply|go|ok|find|update|redeem|check|verify|look ?up|add|set)\b(?! out| to| now| filter)", re.I
)
SAYS_NOTHING = re.compile(
    r"(?:submit(?: query| form| button)?|go|ok|button|enter|apply)?\W*|.*\b(?:chevron|arrow|caret|icon)\b.*",
    re.I,
)
UNDOES = re.compile(r"cancel|clear|reset", re.I)
REMOVES = re.compile(r"(?:remove|close|cancel|reset) (?!form|all|filter|search|field)\w", re.I)
