"""The forms that a message takes outside itself."""
