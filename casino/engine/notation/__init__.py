"""The spelling of cards and moves."""
