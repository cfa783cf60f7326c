"""The rules that every kind of table shares. They ask its Dealer and its Format for the rest."""
