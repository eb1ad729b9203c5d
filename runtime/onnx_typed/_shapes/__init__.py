"""Sizes and their algebra, types, and each operator's shape rule. It knows nothing of graphs."""
