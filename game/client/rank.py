"""What 我的段位 shows, kept fresh while reviews come in."""

from game.client.client import Client


class LiveOverview:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._loaded: object = None
        self.poll()

    def poll(self) -> bool:
        """Says whether anything has changed."""
        career, coaching = self._client.career, self._client.profile.coaching
        if self._loaded == (wanted := (coaching.changes, career.today())):
            return False
        self._loaded, self.now = wanted, coaching.overview()
        return True
