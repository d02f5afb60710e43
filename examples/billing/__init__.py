"""A billing run: a child for each customer, a payment gateway and a ledger."""
