"""闯关之旅: the map, and the tables of its stages and lessons."""
