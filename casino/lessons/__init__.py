"""What a teacher makes of a record: steps, goals, separating positions, literal readings."""
