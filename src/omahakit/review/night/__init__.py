"""The end of the night: results, and who pays whom."""
