"""What the program says, as keys and arguments that are put into words at the edge."""

from omahakit.text.language import ENGLISH, Language
from omahakit.text.message import Message, Text, amount_of, say

__all__ = ["ENGLISH", "Language", "Message", "Text", "amount_of", "say"]
