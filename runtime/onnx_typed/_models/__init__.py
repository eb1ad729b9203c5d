"""Whole models: checking, inferring, converting, comparing and showing them."""
