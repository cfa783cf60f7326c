"""The card room's server: HTTP, sockets, and the tasks that keep tables going."""
