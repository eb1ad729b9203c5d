"""The generator's Jinja templates."""
