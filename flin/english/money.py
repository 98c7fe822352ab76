"""The signs and everyday names of currencies."""

CURRENCY_SIGNS = {"$": "usd", "€": "eur", "£": "gbp", "¥": "jpy", "₹": "inr"}
CURRENCY_SIGN = f"[{''.join(CURRENCY_SIGNS)}]"
CURRENCY_ALIASES = """usd dollar, usd american dollar, usd united states dollar, usd buck,
gbp pound, gbp sterling, gbp quid, gbp uk pound, inr rupee, cny yuan, cny renminbi, cny rmb,
aud aussie dollar, chf franc, krw won"""
