"""What a member is shown."""
