"""我的段位: the rank, the rating's trend, luck and skill, and the 错题本."""
