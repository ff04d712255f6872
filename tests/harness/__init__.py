"""What the tests share: the built site, its server, and a watched browser."""
