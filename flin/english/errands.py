"""The words for finding a row, and for the deeds that ask for a value once they are begun."""

from flin.english.patterns import lazy_pattern, listed

FINDING = frozenset(listed("find locate spot look"))
BEFORE_THE_DEED = lazy_pattern(r"(?i),? (?:and then|and|then) ")
MESSAGES = frozenset(listed("email mail message note thread comment post conversation text"))
REFERS_BACK = lazy_pattern(
    r"(?i)\b(?:(?P<owner>its|his|their|her(?= \w)(?! (?:to|with|as|an?|the)\b))|it|him|her|them"
    r"|th(?:at|is) (?!to\b|with\b)[a-z]+|th(?:at|is))\b"
)
# For each deed: the words that lead up to its value, and those that may label its field.
ASK_FOR_A_VALUE = {
    "forward": (("to",), frozenset(listed("to recipient address email"))),
    "rename": (("to", "as"), frozenset(listed("name filename title"))),
    "reply": (
        ("with", "saying", "say", "text", "message", "word"),
        frozenset(listed("reply message body text comment answer")),
    ),
}
SENDS_OFF = listed("send save ok post submit apply confirm done")  # captions, the surest first
