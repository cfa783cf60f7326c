"""The ways of playing that come with the package."""
