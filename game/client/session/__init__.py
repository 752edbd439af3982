"""One person's side of a room: the seat, picking cards, and what there is to show."""
