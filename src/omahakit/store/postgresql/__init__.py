"""All that is PostgreSQL's own. Only a program that is given such an address imports this."""

from omahakit.store.errors import StoreError

try:
    import psycopg  # noqa: F401
except ImportError:
    raise StoreError("PostgreSQL needs an extra: pip install 'omahakit[postgresql]'") from None
