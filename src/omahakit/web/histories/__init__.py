"""The hands behind a link to an upload or a table."""
