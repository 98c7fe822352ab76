"""The words by which people say aloud what they would otherwise type."""

from flin.english.fillers import DETERMINERS, NAMING_NOTHING
from flin.english.patterns import lazy_pattern, listed

HESITATIONS = frozenset(listed("um umm ummm uh uhh uhm er erm ehm hmm hmmm"))
ZEROS = frozenset(listed("oh o nought"))
BARE_NO = lazy_pattern(r"(?i)\bno\s+(?=\S)")  # with no comma to say that it corrects

SYMBOLS = {
    **dict.fromkeys(("dot", "period", "full stop"), "."),
    **dict.fromkeys(("underscore", "under score"), "_"),
    **dict.fromkeys(("dash", "hyphen"), "-"),
    **dict.fromkeys(("slash", "forward slash"), "/"),
    **dict.fromkeys(("at sign", "at symbol"), "@"),
    **dict.fromkeys(("hash", "hashtag", "hash sign", "pound sign", "number sign"), "#"),
    **dict.fromkeys(("exclamation mark", "exclamation point", "exclamation"), "!"),
    **dict.fromkeys(("plus", "plus sign"), "+"),
    **dict.fromkeys(("star", "asterisk"), "*"),
    **dict.fromkeys(("new line", "newline"), "\n"),
    "new paragraph": "\n\n",
    "ampersand": "&",
    "dollar sign": "$",
    "percent sign": "%",
    "equals sign": "=",
    "question mark": "?",
    "comma": ",",
    "colon": ":",
    "semicolon": ";",
    "apostrophe": "'",
}
# Of the symbols' names, those that punctuate a sentence. "Period" and "colon" are also everyday nouns.
PUNCTUATION = frozenset(
    {"comma", "full stop", "question mark", "exclamation mark", "exclamation point", "semicolon"}
    | {"ampersand", "new line", "newline", "new paragraph"}
)
PUNCTUATION_AMONG_MORE = frozenset(listed("period colon"))
# After or before one of these, a mark's name is a noun: "a comma", "the comma key".
BEFORE_A_MARKS_NAME = (DETERMINERS - {"it", "that", "this"}) | frozenset(
    listed(
        "add and any as by choose click each enter every extra find for hit insert is missing no of or pick "
        "press remove select tap the to type use using with word write"
    )
)
AFTER_A_MARKS_NAME = frozenset(listed("key button icon separated delimited character symbol splice item"))
CAPITALS = ("capital", "uppercase", "upper case", "capital letter")
SMALL_LETTERS = ("lowercase", "lower case")
OPENS_A_QUOTE = ("quote", "open quote", "open quotes", "begin quote", "start quote")
CLOSES_A_QUOTE = ("unquote", "end quote", "endquote", "close quote", "close quotes", "end of quote")
SPELLS_IT = frozenset(listed("spelled spelt that's thats"))
PHONETIC_ALPHABET = frozenset(
    listed(
        "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november "
        "oscar papa quebec romeo sierra tango uniform victor whiskey whisky x-ray xray yankee zulu"
    )
)
TAKES_AN = "aefhilmnorsx"  # "an S U V", so the "a" of "a s" is a letter
AFTER_THE_PRONOUN_I = frozenset(
    listed(
        "accept agree already also am can can't consent could did do don't found guess had have just like "
        "live mean need prefer said think use want was will work would"
    )
)
# Said letter by letter, but a label, and no part of the number after it.
SPELLED_LABELS = frozenset(listed("cvv cvc csc cv id ssn pin zip dob iban isbn sku vin otp po vat am pm"))

# None of these is the start of an address or a code.
LEADS_UP_TO_A_VALUE = NAMING_NOTHING | frozenset(
    listed(
        "account address again also are be but by called code contact e-mail email email's emails from i'm "
        "it's its join log login mail name named number okay open password phone reach register send sign so "
        "submit subscribe tel then under up user username using via visit was add invite go try"
    )
)
PRONOUNS = frozenset(listed("me us him her them it you"))
ENDINGS_OF_HOSTS = frozenset(
    listed(
        "com org net edu gov mil int io co ai app dev info biz me tv xyz test example local invalid ac uk us "
        "ca au nz ie de fr es it nl be ch at se no dk fi pl pt br mx in jp cn sg za eu"
    )
)
ENDINGS_OF_FILES = frozenset(listed("pdf png jpg jpeg gif svg txt csv doc docx xls xlsx zip json html js py"))
NAMES_AN_EMAIL = lazy_pattern(r"(?i)mail|subscri|newsletter|sign|log ?in|regist|account|user|invite")
LOOKS_SOMEWHERE = frozenset(listed("search find look looking browse shop go open visit buy"))
NAMES_A_COUPON = frozenset(listed("coupon promo voucher discount"))
NAMES_A_USER = frozenset(listed("username username's handle nickname"))
BEFORE_AN_EMAIL = frozenset(listed("email e-mail email's"))
NAMES_A_PASSWORD = frozenset(listed("password passcode passphrase pw password's"))

# What a run of numbers is, by the word before it.
BEFORE_A_CODE = frozenset(
    listed(
        "number code ref reference id pin zip postcode order room seat gate flight extension "
        "invoice ticket cvv cvc"
    )
)
BEFORE_AN_EXPIRY = frozenset(listed("expiry expires expiration expiring exp thru"))
BEFORE_A_DATE = frozenset(listed("born birth birthday birthdate dob date"))
BEFORE_A_TIME = frozenset(listed("at around until till time"))
AFTER_A_TIME = frozenset(listed("am pm a.m p.m tonight"))
STREETS = frozenset(
    listed(
        "street st road rd avenue ave lane ln boulevard blvd drive row way court place terrace close square "
        "crescent parkway highway"
    )
)

# What a field holds, by its label's lower-case words. The first that fits wins.
NATURES = [
    ("PASSWORD", r"\bpass ?(word|code|phrase)"),
    ("EMAIL", r"\be ?mail( address| id)?$|^(your |confirm )?e ?mail\b(?! (subject|body|text|message))"),
    ("PROSE", r"\b(message|comments?|subject|notes?|description|title|reason|feedback|caption|task|todo)\b"),
    ("USER", r"\b(user ?(name|id)?|login|log in|handle|screen name|nickname|slug)\b"),
    ("POSTCODE", r"\bpost(al)? ?code|\beircode|\bzip( code)?$"),
    ("COUPON", r"\b(coupon|promo\w*|voucher|discount code)\b"),
    ("CODE", r"\b(code|ref|reference|pin|otp|sku|iban|isbn|vin|plate|id|serial)\b"),
    ("CODE", r"\b(order|account|tracking|booking|invoice|policy|ticket|member\w*|flight) (number|no)\b"),
    ("NAME", r"\b(first|last|middle|given|family|full|your|contact|sur|fore) ?name|^name$|\bname on\b"),
    ("NAME", r"^(?!.*\b(web|ip|e ?mail|search)\b).*\b(city|town|street|address|county|state|country)\b"),
]
SMALL_IN_A_NAME = frozenset(listed("and of the de del van von der den da di la le upon on in"))
