"""Markup never says that one select feeds another, so that goes by their names."""

# Each from broad to narrow.
HIERARCHIES = (
    ("continent", "country", "state|province|region", "county|district", "city|town", "branch|store"),
    ("make|brand|manufacturer", "model", "trim|variant|version"),
    ("department", "category", "sub.?category|product"),
)
