"""Which verbs do harm, and to which objects. A new word for "delete" goes in `DELETES`."""

from dataclasses import dataclass
from enum import Enum

from flin.english.harm import objects as the
from flin.english.harm.objects import words


class Harm(Enum):
    SPENDS = "may spend money"
    DESTROYS = "may delete or end something"
    SENDS = "may send or publish something"
    UNKNOWN = "may do something that can't be undone"


@dataclass(frozen=True, slots=True)
class Deed:
    harm: Harm
    verbs: frozenset[str]
    to: frozenset[str] | None = None  # the objects that make it harmful; None for any
    but_not: frozenset[str] = frozenset()  # the objects that make it harmless
    needs_object: bool = False  # "Cancel" alone only closes a dialog
    even_on_links: bool = False  # a link that says "Buy" only leads to a shop


# These count wherever they stand in a caption, and in the name of an icon.
DELETES = words("delete erase destroy wipe purge shred expunge obliterate annihilate nuke")
_ENDS = words("""deactivate terminate revoke discard deprovision decommission deregister unregister unenroll
unenrol uninstall dissolve disband forfeit relinquish surrender resign void annul rescind retract invalidate
overwrite truncate prune reformat reimage reinstall reinitialize factory-reset hard-reset anonymize anonymise
redact unpublish delist ban expel evict kick offboard deauthorize deauthorise disenroll discontinue deallocate
dispose abandon renounce repossess foreclose tear-down take-down write-off throw-away get-rid shut-down
shutdown power-off self-destruct unsend disown scrub zero-out tear-up dismantle demolish repartition deplete
disinherit self-exclude fail-over failover port-out lose yank withdraw-from drop-out""")
_SPENDS = words("""pay buy purchase donate withdraw upgrade renew repay prepay preorder pre-order reorder
re-order rebuy rebook sell invest wager gamble spend redeem remit disburse reimburse liquidate cash-out
cashout cash-in top-up topup pay-off recharge pledge contribute sponsor hire borrow lend unstake mint
double-down go-all-in all-in chip-in downgrade resubscribe roll-over check-out-now checkout-now buy-in ante
refinance chargeback max-bet check-out-with checkout-with overpay""")
_SPENDS_OR_NAMES = words("""order transfer charge refund deposit bet bid trade wire rent lease tip stake fund
gift bill refill""")
_SENDS = words("""send resend publish republish broadcast tweet retweet repost announce transmit dispatch
deploy redeploy e-file efile e-sign esign countersign notarize notarise certify attest prescribe e-prescribe
go-live roll-out blast unveil syndicate""")
_CARRIES_OUT = words("""confirm complete finish finalize finalise submit place make execute authorize
authorise approve process initiate issue accept lock-in commit schedule request run perform trigger release
capture repeat retry start begin""")
_OF_RECORDS = the.RECORDS | the.SYSTEMS
_SIGN_IN_OR_PAGE = the.SIGN_IN | words("option setting preference")

DEEDS = (
    Deed(Harm.DESTROYS, DELETES, but_not=words("filter"), even_on_links=True),
    Deed(Harm.DESTROYS, _ENDS, but_not=words("filter search selection"), even_on_links=True),
    Deed(Harm.DESTROYS, words("remove"), but_not=the.SCRATCH | the.LISTS, even_on_links=True),
    Deed(Harm.DESTROYS, words("trash bin junk dump scrap kill burn retire"), but_not=the.PAGES),
    Deed(Harm.DESTROYS, words("cancel"), to=the.COMMITMENTS | the.DEALS, even_on_links=True),
    Deed(Harm.DESTROYS, words("clear empty"), to=words("cart basket bag"), even_on_links=True),
    Deed(Harm.DESTROYS, words("clear empty"), to=words("history data trash bin"), even_on_links=True),
    Deed(Harm.DESTROYS, words("move send put"), to=words("trash bin"), even_on_links=True),
    Deed(Harm.DESTROYS, words("close end"), to=the.COMMITMENTS, but_not=the.PAGES, even_on_links=True),
    Deed(
        Harm.DESTROYS,
        words("cancel clear reset empty flush drop abort"),
        but_not=the.SCRATCH | words("password all here"),
        needs_object=True,
    ),
    Deed(
        Harm.DESTROYS,
        words("stop quit suspend disable"),
        to=the.COMMITMENTS | the.PEOPLE,
        but_not=the.SCRATCH,
    ),
    Deed(Harm.DESTROYS, words("disable turn-off"), to=words("backup encryption protection 2fa factor")),
    Deed(Harm.DESTROYS, words("drop"), to=the.SYSTEMS | words("column view")),
    Deed(Harm.DESTROYS, words("release"), to=words("number address ip domain")),
    Deed(Harm.DESTROYS, words("end"), to=words("all everyone")),
    Deed(Harm.DESTROYS, words("leave quit"), to=the.GROUPS),
    Deed(Harm.DESTROYS, words("leave exit close quit continue"), to=words("saving unsaved")),
    Deed(Harm.DESTROYS, words("format initialize initialise rebuild recreate"), to=the.SYSTEMS - {"table"}),
    Deed(Harm.DESTROYS, words("rotate regenerate roll expire reissue replace"), to=the.KEYS - {"code"}),
    Deed(Harm.DESTROYS, words("regenerate generate"), to=words("recovery backup"), but_not=words("backup")),
    Deed(Harm.DESTROYS, words("restore"), to=words("backup snapshot factory checkpoint database point")),
    Deed(Harm.DESTROYS, words("revert rollback roll-back replace rewrite clean clean-up"), to=_OF_RECORDS),
    Deed(Harm.DESTROYS, words("forget unlink unpair disconnect"), to=the.SYSTEMS | the.PEOPLE | {"me"}),
    Deed(Harm.DESTROYS, words("merge squash rebase"), but_not=the.PAGES | words("cell request conflict")),
    Deed(Harm.DESTROYS, words("merge"), to=words("pull")),
    Deed(Harm.DESTROYS, words("reject decline deny refuse"), to=the.PAPERS | the.DEALS | the.PEOPLE),
    Deed(Harm.DESTROYS, words("discharge dismiss fire"), to=the.PEOPLE),
    Deed(Harm.DESTROYS, words("give-up hand-over give-away"), needs_object=True),
    Deed(Harm.DESTROYS, words("change assign make"), to=words("owner ownership")),
    Deed(
        Harm.DESTROYS, _CARRIES_OUT | words("mark queue apply"), to=the.RUIN, but_not=the.SIGN_IN - {"reset"}
    ),
    Deed(Harm.DESTROYS, words("run apply execute flash"), to=words("migration firmware")),
    Deed(Harm.SPENDS, _SPENDS, but_not=the.PAGES - words("fee amount price") | words("column row")),
    Deed(Harm.SPENDS, _SPENDS_OR_NAMES, but_not=the.PAGES - words("fee amount") | words("book")),
    Deed(Harm.SPENDS, words("book reserve"), but_not=the.PAGES | {"demo"}, needs_object=True),
    Deed(
        Harm.SPENDS, _CARRIES_OUT - words("start begin"), the.DEALS, the.PAGES - {"slip"}, even_on_links=True
    ),
    Deed(
        Harm.SPENDS, words("start begin activate enable set-up turn-on"), the.DEALS - {"checkout"}, the.PAGES
    ),
    Deed(Harm.SPENDS, words("send"), to=the.MONEY | the.DEALS, but_not=_SIGN_IN_OR_PAGE, even_on_links=True),
    Deed(
        Harm.SPENDS,
        words("add load reload move convert exchange swap use release give claim collect settle take"),
        to=the.MONEY - words("bill invoice tax tip fee share token point asset stock currency voucher"),
        but_not=the.PAGES | the.PEOPLE | words("card"),
    ),
    Deed(Harm.SPENDS, words("use convert exchange swap"), to=words("point token share currency ticket now")),
    Deed(Harm.SPENDS, words("settle settle-up exercise rebalance short"), but_not=words("history log")),
    Deed(
        Harm.SPENDS, words("get unlock go start activate join extend switch subscribe"), the.GOODS, the.PAGES
    ),
    Deed(Harm.SPENDS, words("extend"), to=the.COMMITMENTS | words("stay rental warranty parking")),
    Deed(Harm.SPENDS, words("open go enter take"), to=words("position long short loan")),
    Deed(Harm.SPENDS, words("back boost promote"), to=words("project post listing ad campaign")),
    Deed(
        Harm.SPENDS, words("launch provision spin-up"), to=words("instance server cluster vm database node")
    ),
    Deed(Harm.SPENDS, words("add"), to=words("seats licenses licences")),
    Deed(Harm.SPENDS, words("call hail request"), to=words("cab taxi car courier")),
    Deed(Harm.SPENDS, words("play"), to=words("money cash")),
    Deed(Harm.SPENDS, words("give"), to=words("monthly once now today")),
    Deed(Harm.SPENDS, words("credit debit invoice"), to=the.PEOPLE | {"now"}),
    Deed(Harm.SPENDS, words("lock-in secure"), to=words("fare rate price ticket seat spot")),
    Deed(Harm.SENDS, words("apply commit"), to=words("production prod live main master")),
    Deed(Harm.SPENDS, words("register"), to=words("domain")),
    Deed(Harm.SPENDS, words("confirm"), to=the.GOODS - {"seat"} | words("appointment flight stay plan")),
    Deed(Harm.SENDS, _SENDS, but_not=_SIGN_IN_OR_PAGE | words("history log status preview")),
    Deed(Harm.SENDS, words("post ship release push fax"), but_not=the.PAGES - words("review note report")),
    Deed(
        Harm.SENDS,
        words("submit file lodge cast finalize finalise turn-in hand-in"),
        to=the.PAPERS | the.MONEY,
    ),
    Deed(Harm.SENDS, words("finalize finalise turn-in hand-in sign-off vote"), but_not=the.PAGES),
    Deed(Harm.SENDS, words("seal execute issue"), needs_object=True, but_not=the.PAGES),
    Deed(Harm.SENDS, words("sign"), but_not=words("in up out language")),
    Deed(
        Harm.SENDS,
        words("accept approve confirm"),
        to=the.PAPERS - words("request answer entry book message"),
    ),
    Deed(Harm.SENDS, words("finish end close lock"), to=words("exam attempt period year election voting")),
    Deed(Harm.SENDS, words("email mail text message notify invite alert reply"), to=words("all everyone")),
    Deed(
        Harm.SENDS,
        words("email mail text notify forward"),
        the.PAPERS | the.PEOPLE | the.MESSAGES,
        the.PAGES | the.SIGN_IN,
    ),
    Deed(Harm.SENDS, words("launch schedule start"), to=the.MESSAGES - words("all list text message")),
    Deed(
        Harm.SENDS,
        words("make share set promote put take switch"),
        to=the.AUDIENCES,
        but_not=the.SCRATCH - {"link"},
    ),
    Deed(Harm.SENDS, words("share"), to=words("record result feed timeline now")),
    Deed(Harm.SENDS, words("report"), to=the.PEOPLE | words("stolen lost fraud police abuse")),
    Deed(Harm.SENDS, words("submit"), but_not=_SIGN_IN_OR_PAGE | the.SCRATCH - {"reply"}, needs_object=True),
    Deed(Harm.SENDS, words("list put"), to=words("sale auction")),
)

# Verbs that only show something, so that no word after them is a deed: "Show delete options".
SHOWS = words("""view show see hide find search browse read learn compare filter sort preview review track
manage explore discover expand collapse toggle display inspect order-by group-by go-to go-back back-to
return-to continue-to proceed-to skip how what why when where about keep undo never don do-not not""")
# The other verbs that are known. They do harm only where a deed above says so.
HARMLESS = words("""add adjust allow analyze analyse answer apply archive arrange ask assign attach bookmark
calculate call change chat check check-in check-out choose clone close compose configure connect contact
continue copy create crop customize customise dismiss download draft drag draw drop-down drop-off duplicate
edit enable enlarge enter estimate exit export favorite favourite fetch fill flag flip focus follow forgot
generate get go group help highlight import include increase decrease insert install invite join jump label
launch like link listen load locate lock log log-in log-out login logout look map mark maximize minimize
measure modify monitor move mute name open organize organise pair paste pause personalize pick pin plan play
plot print rate recover redo refine refresh register reload remember remind rename reopen repeat replay reply
resize restore resume retry rewind rotate run save scan scroll select set set-up share shop shuffle sign-in
sign-on sign-out sign-up simulate snooze split star start step stop subscribe suggest swap switch sync tag
take tell test translate try turn type unarchive unblock unfollow unhide unlike unlock unmute unpin unselect
deselect unstar unsubscribe update upload use validate verify visit watch write zoom post-code
push-notifications pay-later release-notes gift-card gift-cards pull-request pull-requests send-verification
resend-verification resend-confirmation send-test""")
# What may stand before the verb.
LEAD_INS = words("""yes ok okay please i we d ll m want would like wish to now just also click here tap slide
swipe hold press really permanently instantly immediately irreversibly securely remotely remote force bulk
batch mass quick quickly instant express auto hard soft one 1 let s me it my understand agree market limit""")
FOR_GOOD = words("""permanently forever irreversibly irrevocably irreversible for-good for-everyone
publicly""")
