"""好友房: the ways to open a room or to come into one."""
