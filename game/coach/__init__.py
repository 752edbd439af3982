"""A deal's review, the reasons for its mistakes, luck and skill, and the rating. All are functions of deals."""
