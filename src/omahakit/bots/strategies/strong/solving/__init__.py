"""One heads-up betting round, solved in milliseconds between buckets of sampled hands.

The method is that of `omahakit.solver`, which keeps every hand apart and so takes too long for a
bot's move, except on a river with small ranges. This also takes any game and limit, prizes, and an
opponent who keeps partly to their habits.
"""
