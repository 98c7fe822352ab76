"""The words that say what kind of secret a placeholder holds, or a field takes."""

from flin.english.patterns import listed

SECRET_KINDS = {
    "password": listed("password passwd pass pwd pw passphrase passcode pin secret"),
    "key": listed("token key apikey secret credential credentials"),
    "code": listed("otp totp mfa 2fa code passcode verification"),
    "card": listed("card cc pan"),
    "card code": listed("cvv cvc csc cvv2 security"),
    "account": listed("user username userid login email mail account"),
}
