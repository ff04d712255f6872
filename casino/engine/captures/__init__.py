"""Which cards a card can take (s10): can it take these, what could it take, which is best."""
