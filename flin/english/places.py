"""The names of states, and the everyday names of countries, each after its code."""

NORTH_AMERICA = """al alabama, ak alaska, az arizona, ar arkansas, ca california, ca calif, ca cali,
co colorado, ct connecticut, de delaware, dc district of columbia, dc washington dc, fl florida, ga georgia,
hi hawaii, id idaho, il illinois, in indiana, ia iowa, ks kansas, ky kentucky, la louisiana, me maine,
md maryland, ma massachusetts, mi michigan, mn minnesota, ms mississippi, mo missouri, mt montana,
ne nebraska, nv nevada, nh new hampshire, nj new jersey, nm new mexico, ny new york, nc north carolina,
nd north dakota, oh ohio, ok oklahoma, or oregon, pa pennsylvania, ri rhode island, sc south carolina,
sd south dakota, tn tennessee, tx texas, ut utah, vt vermont, va virginia, wa washington, wv west virginia,
wi wisconsin, wy wyoming, as american samoa, gu guam, mp northern mariana islands, pr puerto rico,
vi virgin islands, ab alberta, bc british columbia, mb manitoba, nb new brunswick, nl newfoundland,
nl newfoundland and labrador, ns nova scotia, nt northwest territories, nu nunavut, on ontario,
pe prince edward island, pe pei, qc quebec, sk saskatchewan, yt yukon, yt yukon territory"""
AUSTRALIA = """act australian capital territory, nsw new south wales, nt northern territory, qld queensland,
sa south australia, tas tasmania, vic victoria, wa western australia"""
# Everyday names that ISO 3166 lacks.
COUNTRY_ALIASES = """us usa, us america, us states, gb uk, gb britain, gb great britain, ae uae, ae emirates,
nl holland, ru russia, kr korea, kr republic of korea, tr turkey, ci ivory coast, cv cape verde, sz swaziland,
mm burma, mk macedonia, va vatican, va vatican city, bn brunei, ps palestine, tl east timor, mo macau,
cd drc, cd democratic republic of the congo, ie republic of ireland, de deutschland, es espana,
us united states, gb united kingdom, bo bolivia, ir iran, la laos, md moldova, nr nauru, kp north korea,
kr south korea, sy syria, tz tanzania, ve venezuela, vn vietnam, va holy see vatican city state"""
# Those that forms are known to list.
FORMAL_COUNTRY_NAMES = """cz czech republic, sk slovak republic, kg kyrgyz republic, cg republic of the congo,
cn people's republic of china, kp democratic people's republic of korea, ir islamic republic of iran,
md republic of moldova, tz united republic of tanzania, fm federated states of micronesia,
ps state of palestine, vg british virgin islands, vi virgin islands of the united states,
mk republic of north macedonia"""
# A command may name a part for the whole, but an option "Wales" is not the United Kingdom.
PARTS_OF_COUNTRIES = dict.fromkeys(("england", "scotland", "wales", "northern ireland"), "gb")
SHORT_COUNTRY_NAMES = ("us", "usa", "uk")  # that an address may end with
DWELLINGS = "apt|apartment|suite|unit|flat"
