"""The templates of the operator classes."""
