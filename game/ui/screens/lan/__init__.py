"""好友房: finding, opening and sitting in a room on the local network."""
