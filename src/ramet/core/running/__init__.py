"""Running workflow code, live and on a replay."""
