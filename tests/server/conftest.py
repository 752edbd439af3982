from contextlib import ExitStack, closing

import pytest

from tests.rigs.stepped_server import SteppedServer


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *outside, **secret: stack.enter_context(closing(SteppedServer(*outside, **secret)))


@pytest.fixture
def server(serve):
    return serve()
