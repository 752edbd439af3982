"""记牌训练: the ladder, and questions about what one seat has seen of a deal."""
