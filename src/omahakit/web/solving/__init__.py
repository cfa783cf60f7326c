"""The solver's page: solves as jobs, and reading what they leave."""
