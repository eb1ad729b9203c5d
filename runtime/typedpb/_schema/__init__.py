"""What a schema says: each field, its kind, its checks, and the upb classes derived from it."""
