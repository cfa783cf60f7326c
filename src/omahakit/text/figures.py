"""Amounts as people read them."""


def format_amount(units: int, decimals: int = 0, currency: str = "", *, group: bool = True) -> str:
    whole, fraction = divmod(abs(units), 10**decimals)
    text = f"{whole:,}" if group else str(whole)
    if fraction:
        text += f".{fraction:0{decimals}}"
    return f"{'-' if units < 0 else ''}{currency}{text}"
