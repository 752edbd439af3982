import subprocess
import sys

from tests.commands import ROOT

A_SOLO_DEAL = """
import sys
from pathlib import Path
sockets = []
sys.addaudithook(lambda event, args: sockets.append(event) if event in ("socket.bind", "socket.connect") else None)
from tests.rigs.driver import Driver
game = Driver(Path(sys.argv[1]))
game.start(offer_to_resume=True)
game.wait(1)
game.click("solo", "start", "auto")
game.skip_to_result()
libraries = {"starlette", "uvicorn", "websockets", "h11", "anyio", "truststore", "urllib.request", "http.client"}
print("next" in game.names, sockets, sorted(libraries & set(sys.modules)))
game.close()
"""


def test_offline_play_imports_no_server_library_and_neither_listens_nor_dials(home):
    done = subprocess.run([sys.executable, "-c", A_SOLO_DEAL, home], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1:] == ["True [] []"], done.stderr
