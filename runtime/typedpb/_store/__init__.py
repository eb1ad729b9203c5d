"""What a message holds. Nothing outside this package touches that state."""
