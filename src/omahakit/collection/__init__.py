"""The hand database: files kept as they came, an index of their hands, and questions about them."""
