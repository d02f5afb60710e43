"""Starting and signalling inside an application's transaction."""
