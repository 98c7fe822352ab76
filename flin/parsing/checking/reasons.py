"""The reasons that more than one stage gives, or looks for."""

LOW_CONFIDENCE = "low confidence"
NOTHING_FITS = "nothing on the page fits the command"
NAMESAKES = "the command doesn't tell apart two targets with the same name"
A_CLAIM = "the command is a claim, which asks for no action"
SEVERAL_ACTIONS = "the command asks for more than one action"
FORBIDDEN = "the command says not to do something"
RULED_OUT = "the command rules out the value given for"  # the field's name follows
OUT_OF_ORDER = "before the earlier date"  # after the field's name
NO_PLACE = "the action has no place for part of the command"
CONTESTED = "a value could as well belong to another field"
NEEDS_A_SESSION = "only a session can switch or close the browser's tabs"
NO_VALUE = "the command gives no value for the form"
UNFILLED = "required fields would stay empty"  # their names follow
EDITS_A_PART = "FLIN can add to a text or replace it whole, but can't edit a part of it"
REPLACES_A_DRAFT = "it would replace the text that the field holds"
