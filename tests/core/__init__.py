"""The core alone: events and messages in, events and actions out. No database, thread or clock."""
