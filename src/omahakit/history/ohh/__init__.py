"""Open Hand History, a JSON standard that trackers read."""
