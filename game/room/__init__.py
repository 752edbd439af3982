"""People, admission, the lobby and the scores, round a list of tables. There is no socket, file or clock here."""
