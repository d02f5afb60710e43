"""Keys, `with_signal`, requests and streams."""
