"""Accounts for every word of a request by what the page shows, however the reader tagged them."""
