"""Which language a request is in, and the lines of templates and scripts."""
