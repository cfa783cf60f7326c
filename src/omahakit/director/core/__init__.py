"""The rules that a tournament has online and with real chips alike. Its Floor has the rest."""
