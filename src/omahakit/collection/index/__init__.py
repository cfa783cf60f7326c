"""A collection's hands as Parquet, which can always be made again from its files."""
