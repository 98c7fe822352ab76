"""Guesses what kind of value a field takes, so that the generator can make one up."""

import re
from functools import lru_cache

from flin.schema import Parameter

# The first that matches wins.
_PATTERNS = {
    "skip": r"captcha|image|characters|question|answer|spam",
    "password": r"pass ?(?:word|wd|phrase)|\bpwd\b",
    "login": r"(?:user|login).* or .*mail|mail.* or .*(?:user|login)",
    "email": r"e ?-?mail",
    "username": r"user ?(?:name|id)|login|screen ?name|nick|display name|member ?(?:id|name)|\buser$",
    "cvv": r"\bcv[vcn]|\bcsc\b|security code|verification (?:number|value)",
    "expiry_month": r"exp.*(?:month|\bmm\b(?!.*yy))|month.*exp",
    "expiry_year": r"exp(?!.*\bmm\b).*(?:year|yy)|year.*exp",
    "expiry": r"\bexpir|\bexp\b|^mm ?/ ?yy$",
    "full_name": r"name on|card ?holder|full ?name|(?:your|contact|real|recipient) name|first.*last|^name$",
    "card": r"card ?(?:number|no\b|num)|credit card$|cc number",
    "first_name": r"(?:first|given|fore) ?name|^first$|\bfname",
    "last_name": r"(?:last|family|sur) ?name|^last$|\blname",
    "middle_name": r"middle name",
    "title": r"^(?:title|salutation|prefix)$",
    "company": r"company|organi[sz]ation|business name|employer|institution",
    "job": r"job title|position|occupation",
    "phone": r"phone(?!.*(?:code|type|ext))|mobile(?!.*code)|\bcell|\btel\b|\bfax\b",
    "url": r"web ?site|\burl\b|homepage",
    "place": r"location|destination|\bwhere|city.*(?:zip|state|postcode)|near|origin|pick.?up",
    "postcode": r"\bzip|post(?:al)? ?code",
    "unit": r"\bapt\b|apartment|suite|(?:address|line|street) ?2",
    "city": r"\bcity|\btown|suburb",
    "state": r"\bstate\b|province",
    "country": r"country(?!.*code)",
    "street": r"address|street",
    "code": r"coupon|promo|voucher|discount code|gift card|referr|(?:order|account) (?:number|id)|reference",
    "day": r"\bday\b|^dd$",
    "month": r"\bmonth\b|^mm$",
    "year": r"\byear\b|^yyyy$",
    "birthday": r"birth|\bdob\b",
    "end_date": r"check.?out|return(?:ing| date)|end date|to date|date to|drop.?off",
    "date": r"\bdate\b|check.?in|arriv|depart(?:ure|ing)?\b",
    "time": r"\btime\b(?! ?zone)",
    "adults": r"adults?\b",
    "children": r"child(?:ren)?\b(?!.*\bage)|kids",
    "people": r"guests|people|party|travell?ers|passengers",
    "quantity": r"quantity|\bqty",
    "low": r"\bmin|price.*from|from.*price|\blow",
    "high": r"\bmax|price.*\bto\b|\bto\b.*price|\bhigh",
    "amount": r"amount|price|salary|budget|income",
    "category": r"genre|category|topic|cuisine",
    "creator": r"author|artist|director|creator|composer|writer",
    "query": r"search|keyword|query|\bfind\b|looking for",
    "subject": r"subject",
    "message": r"message|comment|enquiry|inquiry|notes?\b|description|details|feedback|instructions",
}
_COMPILED = {kind: re.compile(pattern, re.I) for kind, pattern in _PATTERNS.items()}
_BY_TYPE = {"password": "password", "email": "email", "url": "url", "time": "time"}


def kind_of(parameter: Parameter) -> str:
    """Empty when nothing says."""
    if parameter.type == "boolean":
        return ""
    if parameter.widget == "search":
        return "place" if _match(parameter.name) in {"place", "postcode", "city"} else "query"
    named = _match(parameter.name) if len(parameter.name) < 45 else ""
    if parameter.widget == "textarea":
        return "street" if named == "street" else "message"
    return _BY_TYPE.get(parameter.type or "") or named or _match(parameter.key)


@lru_cache(50_000)
def _match(text: str) -> str:
    return next((kind for kind, pattern in _COMPILED.items() if pattern.search(text)), "")
