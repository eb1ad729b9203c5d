"""Model files and their side files."""
