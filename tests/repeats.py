import os


def repeats(usual, slow):
    """How often a test tries the same thing on other input. PAODEKUAI_SLOW=1 asks for more."""
    return slow if os.environ.get("PAODEKUAI_SLOW") else usual
