"""Bytes: how they are split, checked and joined. Nothing here knows of message objects."""
