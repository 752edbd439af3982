"""The host of a match and the client of one seat: messages in, messages out, time passed in."""
