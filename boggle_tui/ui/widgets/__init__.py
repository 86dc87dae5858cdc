"""Widgets that every game uses."""
