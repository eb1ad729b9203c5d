"""The headline work, as each library does it. A process imports only the one it measures."""
