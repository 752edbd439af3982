"""What both front ends share: the words of every message, offline matches and where files are."""
