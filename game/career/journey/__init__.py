"""闯关之旅: the places and their stages, the chosen hands, and what earns a star."""
