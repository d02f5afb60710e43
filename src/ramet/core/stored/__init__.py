"""The stored format: the records that go into the database, and the keys that name them."""
