"""Building, which Pierer's game lacks: what stands, which moves it allows, and what they do."""
