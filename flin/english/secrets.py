"""The words that say what kind of secret a placeholder holds, or a field takes."""

from flin.english.patterns import lazy_pattern, listed

SECRET_KINDS = {
    "password": listed("password passwd pass pwd pw passphrase passcode pin secret"),
    "key": listed("token key apikey secret credential credentials"),
    "code": listed("otp totp mfa 2fa code passcode verification"),
    "card": listed("card cc pan"),
    "card code": listed("cvv cvc csc cvv2 security"),
    "account": listed("user username userid login email mail account"),
}
# Of a field's label or markup. What is typed there is never remembered.
PRIVATE_FIELD = lazy_pattern(
    r"\b(?:pass ?(?:word|code|phrase)|pwd|pin|secret|token|api key|cv[vc]2?|csc|t?otp|ssn|social security"
    r"|(?:card|cc) (?:number|no|num)|credit card|(?:security|verification|one time) code)\b"
)
