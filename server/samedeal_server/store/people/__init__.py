"""Players in the store, with their credentials, blocks and clubs."""
