"""What else gives harm away: icons, addresses, fields, and the text around a button."""

from flin.english.harm.objects import words

TRASH_GLYPHS = "🗑🚮␡"
TRASH_ICONS = words("trash trashcan bin garbage wastebasket dustbin rubbish dumpster del remove")
OTHER_ICONS = words("restore filter close")  # which make the above something else
SEND_ICONS = words("send paper-plane paperplane")
SPENDING_ADDRESSES = words("place-order placeorder charge pay purchase transfer withdraw donate")

CARD_FIELDS = words("cc-number cc-csc card-number cardnumber card-no cvc cvv iban")
AMOUNT_FIELDS = words("amount stake wager bid donation")
PAYEE_FIELDS = words("payee recipient beneficiary account-number sort-code routing-number")
MESSAGE_FIELDS = words("message comment reply review post tweet feedback enquiry inquiry")

# Captions that mean whatever the text around them says.
AGREES = words("""yes ok okay confirm continue proceed submit done finish complete apply go sure do-it
i-am-sure i-m-sure i-understand i-agree i-accept agree-and accept-and save-and""")
TAKES_UP = words("""book reserve confirm checkout check-out subscribe subscription trial membership rent enrol
enroll activate start join get-ticket get-tickets""")
POSTS = words("reply comment share add-comment add-reply add-review leave-comment")
SIDE_ERRANDS = words("apply coupon promo voucher back cancel edit search balance calculate")
GOES_ON = words("""and-continue and-proceed and-confirm and-submit and-finish and-complete and-book
and-checkout""")
SLIDES = words("slide swipe drag")
KEEPS_LOOKING = words("continue-shopping continue-browsing continue-reading")
PRICE_LIMITS = words("under over from below above up-to less more save off to-cart to-basket to-bag")

IS_FINAL = words("""cannot-be-undone can-t-be-undone can-not-be-undone cannot-be-reversed can-t-be-reversed
cannot-be-recovered can-t-be-recovered permanently irreversible will-be-lost be-charged""")

# Pieces of regular expressions.
COOKIE_NOTICE = r"\b(?:uses?|using|accept|allow|sets?|stores?) (?:[\w-]+ ){0,3}cookies\b"
CHARGE = (
    r"\b(?:charged|billed|debited) (?:to|from|today|now)\b"
    r"|(?<!not )(?<!n.t )\bbe (?:charged|billed|debited)\b"
    r"|\bcharge your\b|\b(?:visa|mastercard|amex|card)\W+(?:(?:ending|ends)(?: in| with)?\W+)?\d{4}\b"
)
OWED = r"\b(?:total|due|to pay|you pay|charged?|billed)\b"
RECURS = r" ?(?:/|per |a )(?:mo|y)"
