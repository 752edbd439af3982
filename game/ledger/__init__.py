"""家庭账本: the nights that were hosted here, by person."""
