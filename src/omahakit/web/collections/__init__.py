"""The hand database behind the Hands pages: who may ask it, and the jobs that do."""
