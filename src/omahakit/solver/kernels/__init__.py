"""The solver's compiled loops. They trust their arguments.

Each is compiled for float32, in which strategies are learnt, and for float64, in which they are
judged. An edit to any file here has them all compiled afresh.
"""
