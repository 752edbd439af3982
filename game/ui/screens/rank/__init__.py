"""我的段位: the rank, the rating's trend, luck and skill, the 错题本, and the shelf of card backs and tables."""
