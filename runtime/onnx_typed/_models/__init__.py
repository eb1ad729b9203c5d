"""Whole models: checking, inferring, comparing and showing them."""
