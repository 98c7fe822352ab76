"""The nouns by which people are counted."""

# By the names of `values.numbers.parties.Who`.
NOUNS = {
    "ANYONE": "person people guest passenger traveler traveller diner pax other us party family group",
    "ADULT": "adult grown-up grownup senior me myself i wife husband partner spouse girlfriend boyfriend "
    "fiance fiancee friend mate buddy buddies colleague coworker co-worker boss client mom mum mother dad "
    "father parent grandparent grandma grandpa granddad grandad grandmother grandfather brother sister "
    "sibling cousin aunt uncle man men woman women couple solo alone",
    "CHILD": "child children kid kiddo boy girl toddler teen teenager twin grandchild grandchildren "
    "grandkid minor youth",
    "OF_ANY_AGE": "son daughter grandson granddaughter niece nephew",
    "INFANT": "infant baby babies newborn",
}
PAIRS = ("couple", "parents", "grandparents", "twins")
PLURALS = ("people", "children", "grandchildren", "men", "women", "babies", "buddies")
GROUPS = ("us", "party", "family", "group", "pax")
