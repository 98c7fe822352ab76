"""What the reader's outputs mean. data/intents/README.md explains each."""

from flin.command.intent import BROWSER_VERBS, CONTROL_VERBS

LABELS = (*CONTROL_VERBS, *BROWSER_VERBS, "question", "remark", "claim", "prohibition", "chain")

FILLER = "o"
TARGET, KIND, POSITION, ANCHOR, GROUP, DIRECTION, VALUE, DESTINATION, DEED = "tkpagrvdw"
JOIN, JOIN_BACK = "jb"
TAGS = (FILLER, TARGET, KIND, POSITION, ANCHOR, GROUP, DIRECTION, VALUE, DESTINATION, DEED, JOIN, JOIN_BACK)
