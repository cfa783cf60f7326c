"""The compiled loops. They trust their arguments, so callers check every card first.

An edit to any file here has them all compiled afresh.
"""
