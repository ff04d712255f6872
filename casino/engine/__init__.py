"""The game itself. Every rule lives here, and nowhere else."""
