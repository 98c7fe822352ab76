"""The signs and everyday names of currencies."""

from flin.english.patterns import any_of, lazy_pattern, listed

CURRENCY_SIGNS = {"$": "usd", "€": "eur", "£": "gbp", "¥": "jpy", "₹": "inr"}
CURRENCY_SIGN = f"[{''.join(CURRENCY_SIGNS)}]"
_CODE = any_of(CURRENCY_SIGNS.values())
PRICE = rf"(?:{CURRENCY_SIGN} ?\d[\d.,]*|\d[\d.,]* ?(?:{CURRENCY_SIGN}|{_CODE}\b)|\b{_CODE} ?\d[\d.,]*)"
CURRENCY_ALIASES = """usd dollar, usd american dollar, usd united states dollar, usd buck,
gbp pound, gbp sterling, gbp quid, gbp uk pound, inr rupee, cny yuan, cny renminbi, cny rmb,
aud aussie dollar, chf franc, krw won, gbp british pound, pln polish zloty, vnd vietnamese dong"""
# A name, its sign, and the codes of the currencies that it may stand for.
CURRENCY_FAMILIES = {
    listed("dollar buck $"): listed("usd cad aud nzd sgd hkd mxn"),
    listed("euro €"): listed("eur"),
    listed("pound quid sterling pence penny £"): listed("gbp"),
    listed("yen yuan ¥"): listed("jpy cny"),
    listed("rupee ₹"): listed("inr pkr lkr"),
    listed("franc"): listed("chf"),
    listed("peso"): listed("mxn ars clp"),
    listed("krona kronor krone kroner"): listed("sek nok dkk"),
    listed("bitcoin"): listed("btc"),
}
HUNDREDTHS = listed("cent cents pence penny pennies ¢")
NAMES_A_CURRENCY = lazy_pattern(r"(?i)\b(usd|eur|gbp|dollar|euro|pound)")
