"""What the reader's outputs mean. data/intents/README.md explains each."""

from flin.command.intent import BROWSER_VERBS, CLAIMS, CONTROL_VERBS, FOLLOW_UPS

CHAIN = "chain"
LABELS = (*CONTROL_VERBS, *BROWSER_VERBS, *FOLLOW_UPS, *CLAIMS, "question", "remark", "prohibition", CHAIN)

TAGS = tuple("otkpagrvdwexncjb")
FILLER, TARGET, KIND, POSITION, ANCHOR, GROUP, DIRECTION, VALUE, DESTINATION, DEED = TAGS[:10]
EXCLUDED, RETRACTED, NEGATION, COMPARISON, JOIN, JOIN_BACK = TAGS[10:]
