"""Events and refusals in words, each with its citation."""
