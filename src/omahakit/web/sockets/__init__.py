"""WebSockets. They are opened and read through ASGI, and written to directly."""
