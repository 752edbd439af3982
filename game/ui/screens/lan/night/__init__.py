"""The end of a card night, and the family ledger."""
