"""Currencies as histories write them."""

# Money whose currency a history does not name.
SOME_CURRENCY = "¤"
SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}
CODES = {symbol: code for code, symbol in SYMBOLS.items()}
