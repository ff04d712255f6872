"""A teacher's own tasks: setting them, answering them and collecting them, with no server."""
