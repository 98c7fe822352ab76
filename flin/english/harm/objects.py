"""The things that a caption's verb acts on, by kind. Each is singular; plurals are found from it."""


def words(text: str) -> frozenset[str]:
    """A hyphen joins the words of a phrase."""
    return frozenset(word.replace("-", " ") for word in text.split())


MONEY = words("""money fund cash balance payment payout payroll credit coin token point mile reward chip gem
winnings earnings saving deposit bill invoice fee fare rent premium tax dividend refund tip bonus voucher
dollar euro pound usd eur gbp btc bitcoin eth crypto currency stock share bond asset holding debt profit""")
DEALS = words("""order payment purchase booking reservation checkout donation transfer bid bet wager betslip
parlay accumulator stake trade transaction withdrawal deposit payout payroll refund charge sale swap exchange
conversion investment subscription renewal upgrade rental pledge contribution wire remittance redemption
disbursement reimbursement settlement chargeback preorder autopay debit advance loan overdraft mortgage refill
ride pickup trip cashout topup buy sell pay""")
GOODS = words("""ticket seat pass premium pro plus licence license upgrade addon insurance coverage bundle
membership subscription domain storage credit coin gem token boost paid""")
COMMITMENTS = words("""account subscription membership plan contract policy lease tenancy service booking
reservation appointment order position trade loan card employment enrolment enrollment registration trial
partnership agreement mandate payment coverage prescription medication treatment auction listing shop store
business season""")
GROUPS = words("""team organization organisation org workspace group company household family server project
community program programme tenant guild clan league network enterprise""")
SYSTEMS = words("""server instance cluster node database db table schema index volume disk drive partition
bucket snapshot backup vm machine container pod stack deployment environment production prod app application
site website domain zone device phone router firmware system repository repo branch tag commit release
pipeline queue vault wallet namespace tenant workspace project resource migration card array pool replica""")
RECORDS = words("""data history record file folder document photo video message mail email inbox mailbox
conversation chat thread contact note entry log progress content library archive trash bin spam junk draft
post comment review version revision recording backup everything all work change profile duplicate""")
KEYS = words("key secret token credential certificate passphrase code webhook password")
PEOPLE = words("""user member account patient employee customer client student owner admin driver tenant
candidate applicant subscriber staff guest seller vendor""")
PAPERS = words("""application claim return filing declaration report complaint dispute appeal petition review
rating feedback vote ballot exam test quiz assignment essay answer grade proposal offer quote estimate
counteroffer contract agreement lease deed waiver consent nda document manuscript paper timesheet expense
invoice prescription referral request resignation notice entry ticket comment message post reply response
enquiry inquiry result case ledger book period year election chart encounter nomination abstract final
approval signature publication moderation production""")
MESSAGES = words("""message email mail sms text campaign newsletter letter announcement broadcast blast
notification alert invitation invite post story tweet stream livestream ad promotion release send publication
publishing all everyone everybody subscriber customer follower list""")
AUDIENCES = words("public publicly live everyone everybody world production prod web follower subscriber")
RUIN = words("""deletion removal cancellation cancelation termination closure erasure destruction deactivation
revocation disposal liquidation wipe purge reset cleanup rollback teardown overwrite merge format restore
shutdown failover""")

# What costs nothing to lose or to send: the state of the screen, and a code for signing in.
SCRATCH = words("""filter search query selection sort sorting zoom view layout form field input text box
formatting format style highlight highlighting colour color font theme date time range value option choice
preference column width size position rotation crop map chart graph timer stopwatch counter calculator canvas
console screen display preview banner popup tooltip hint tip notification alert badge warning error flag star
like reaction bookmark favorite favourite pin label tag category facet criteria keyword location grouping
comparison compare coupon promo discount code link indent focus edit editing upload download scan loading
reply recent suggestion slider volume playback speed default tour tutorial demo term""")
LISTS = words("""cart basket bag wishlist watchlist favorite favourite comparison compare queue playlist
bookmark selection shortlist betslip slip saved sidebar dashboard view toolbar later""")
SIGN_IN = words("code otp passcode pin verification confirmation link password reset instruction")

# A caption that ends in one of these names a page: "Order history" orders nothing.
PAGES = words("""history detail status summary setting preference option policy method information info
overview list log activity statement receipt limit tracking tracker number id date type guide help faq tip
center centre manager management tool calculator rate fee term condition note schedule calendar template
preview queue report analytics stat statistics insight dashboard page tab menu panel folder filter form
address frequency period size price amount rule reminder alert category library editor catalog catalogue
example idea slip stub review club title chart timeline directory lookup finder support level""")

_EVERYDAY = words("card trip store shop account registration trial service")
GRAVE = (MONEY | DEALS | COMMITMENTS | words("offer production main master")) - _EVERYDAY
WEIGHTY = GRAVE | DEALS | COMMITMENTS | GROUPS | SYSTEMS | RECORDS | KEYS | PEOPLE | PAPERS | MESSAGES
NOUNS = WEIGHTY | GOODS | RUIN | SCRATCH | LISTS | SIGN_IN | PAGES
