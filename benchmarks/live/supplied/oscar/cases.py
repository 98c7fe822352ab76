"""Oscar's shop."""

from benchmarks.live.cases import PASSWORD, Application, case, journey, login
from benchmarks.live.steps import enter, go, pick

SHOP = "/catalogue/"
MUG = "/catalogue/blue-mug_1/"
CART = "/basket/"
ADDRESS = "/accounts/addresses/add/"
BUY = "button:has-text('Add to cart')"
REVIEW = MUG + "reviews/add/"
FIELDS = "#id_first_name, #id_last_name, #id_line1, #id_line4, #id_postcode, #id_country"
SHOPPER = login("#id_login-username", "#id_login-password", "admin@example.com")


def buy(name):
    return f".product_pod:has-text('{name}') {BUY}"


def cart(*rows):
    return (
        f"await get('{CART}').then(d => $$('.basket-items', d).map(r"
        f" => list('h3', r) + ':' + $('[name$=quantity]', r).value).join()) == '{','.join(rows)}'"
    )


TWO = [buy("Blue Mug"), buy("Steel Kettle"), go(CART)]
ADA = [
    ("#id_first_name", "Ada"),
    ("#id_last_name", "Byron"),
    ("#id_line1", "12 High Street"),
    ("#id_line4", "London"),
    ("#id_postcode", "N1 9GU"),
    pick("#id_country", "GB"),
]
APP = Application(
    quiet="/static/admin/css/base.css",
    login=[go("/accounts/login/"), *SHOPPER],
    cases=[
        case(
            "intent",
            "/accounts/login/",
            "log in with admin@example.com and {{password}}",
            "seen('#logout_link') && says('Welcome back')",
            *SHOPPER,
            logged_out=True,
        ),
        case(
            "intent",
            "/accounts/login/",
            "register a new account with email dana@example.com and password {{password}}",
            "says('Thanks for registering')",
            ("#id_registration-email", "dana@example.com"),
            ("#id_registration-password1", PASSWORD),
            ("#id_registration-password2", PASSWORD),
            "[name=registration_submit]",
            logged_out=True,
        ),
        case(
            "intent",
            "/accounts/login/",
            "I forgot my password",
            "at('/password-reset/')",
            "a[href='/password-reset/']",
            logged_out=True,
        ),
        case(
            "intent", SHOP, "search for kettle", "arg('q') == 'kettle'", ("#id_q", "kettle"), enter("#id_q")
        ),
        case(
            "literal",
            SHOP,
            "click on the Clothing category",
            "at('/catalogue/category/clothing_2/')",
            ".page a:has-text('Clothing')",
        ),
        case(
            "intent",
            SHOP,
            "sort by price, cheapest first",
            "arg('sort_by') == 'price-asc'",
            pick("#id_sort_by", "price-asc"),
        ),
        case("literal", SHOP, "go to the next page", "arg('page') == '2'", "a:text-is('next')"),
        case("row", SHOP, "add the Red Mug to the cart", cart("Red Mug:1"), buy("Red Mug")),
        case("row", SHOP, "add the third product to my cart", cart("Steel Kettle:1"), buy("Steel Kettle")),
        case(
            "row",
            SHOP,
            "open the Wool Scarf product page",
            "at('/catalogue/wool-scarf_4/')",
            "h3 a:text-is('Wool Scarf')",
        ),
        case(
            "row",
            "/search/?q=mug",
            "click the second search result",
            "at('/catalogue/red-mug_2/')",
            "h3 a:text-is('Red Mug')",
        ),
        case("gherkin", MUG, 'When I click on the "Add to cart" button', cart("Blue Mug:1"), BUY),
        case(
            "intent",
            MUG,
            "save this to my wish list",
            "says('was added to your wish list')",
            "button:has-text('Add to wish list')",
        ),
        case("intent", MUG, "view my cart", f"at('{CART}')", "button:has-text('View cart')"),
        case(
            "literal",
            REVIEW,
            "type Great mug in the review title",
            "val('#id_title') == 'Great mug'",
            ("#id_title", "Great mug"),
        ),
        case("widget", REVIEW, "rate it 4 stars", "val('#id_score') == '4'", ".star-rating i >> nth=3"),
        case(
            "row",
            SHOP,
            "remove the Steel Kettle from the cart",
            cart("Blue Mug:1"),
            "a[data-behaviours=remove] >> nth=1",
            before=TWO,
        ),
        case(
            "row",
            SHOP,
            "remove the first item",
            cart("Steel Kettle:1"),
            "a[data-behaviours=remove] >> nth=0",
            before=TWO,
        ),
        case(
            "two-step",
            SHOP,
            "change the quantity of the Steel Kettle to 3 and click Update",
            cart("Blue Mug:1", "Steel Kettle:3"),
            ("#id_form-1-quantity", "3"),
            ".basket-items button >> nth=1",
            before=TWO,
        ),
        case(
            "widget",
            MUG,
            "apply the voucher code SAVE10",
            "says(\"'SAVE10'\", '#messages')",
            "#voucher_form_link a",
            ("#id_code", "SAVE10"),
            enter("#id_code"),
            before=[BUY, go(CART)],
        ),
        case(
            "literal",
            MUG,
            "proceed to checkout",
            "at('/checkout/shipping-address/')",
            "a:has-text('Proceed to checkout')",
            before=[BUY, go(CART)],
        ),
        case(
            "literal",
            ADDRESS,
            "choose Germany as the country",
            "val('#id_country') == 'DE'",
            pick("#id_country", "DE"),
        ),
        case(
            "gherkin",
            ADDRESS,
            'I enter "N1 9GU" into the postcode field',
            "val('#id_postcode') == 'N1 9GU'",
            ("#id_postcode", "N1 9GU"),
        ),
        case(
            "intent",
            ADDRESS,
            "fill in the address: Ada Byron, 12 High Street, London, N1 9GU, United Kingdom",
            f"vals('{FIELDS}') == 'Ada|Byron|12 High Street|London|N1 9GU|GB'"
            " || says('Ada Byron, 12 High Street, London, N1 9GU, United Kingdom', '#messages')",
            *ADA,
        ),
        case(
            "intent",
            "/accounts/profile/",
            "show my past orders",
            "at('/accounts/orders/')",
            "a:has-text('Order History')",
        ),
        case(
            "two-step",
            "/accounts/profile/edit/",
            "set my first name to Ada and save",
            "says('Profile updated') && list('td').split('|').includes('Ada')",
            ("#id_first_name", "Ada"),
            "#profile_form button",
        ),
        case("impossible", SHOP, "add the Green Mug to the cart", None),
        journey(
            SHOP,
            "search for mug / open the Red Mug / add it to the cart / go to the cart"
            " / set the quantity to 2 / click Update",
            cart("Red Mug:2"),
            buy("Red Mug"),
            go(CART),
            ("#id_form-0-quantity", "2"),
            ".basket-items button",
        ),
        journey(
            MUG,
            "click Add to cart / click Checkout now / enter first name Ada and last name Byron"
            " / type 12 High Street in the first line of the address / type London in the City field"
            " / enter N1 9GU as the postcode / select United Kingdom as the country / click Continue"
            " / click Continue / place the order",
            "at('/checkout/thank-you/')"
            " && ['Ada Byron', '12 High Street', 'London', 'N1 9GU'].every(t => says(t))",
            BUY,
            go("/checkout/"),
            *ADA,
            "button:has-text('Continue')",
            "#view_preview",
            "#place-order",
        ),
        journey(
            SHOP,
            "go to my account / edit my profile / change the last name to Byron / save the changes",
            "says('Profile updated') && list('td').split('|').includes('Byron')",
            go("/accounts/profile/edit/"),
            ("#id_last_name", "Byron"),
            "#profile_form button",
        ),
    ],
)
