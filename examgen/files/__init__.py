"""All that is read from users' files or stored in them."""
