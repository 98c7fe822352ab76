"""What a page says while it is not ready. Each is a piece of a regular expression."""

LOADING = (
    r"^\s*(loading|please wait)\W*$",
    r"^\s*(loading|fetching|searching|saving|processing|please wait)\b.{0,30}(…|\.\.\.)\s*$",
)
