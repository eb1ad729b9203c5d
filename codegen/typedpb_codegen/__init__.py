"""Generates typed Python classes from protobuf schemas."""
