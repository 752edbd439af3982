import multiprocessing
import sys

if __name__ == "__main__":
    # In a bundle the bots' process is this same program; this call turns it into the worker.
    multiprocessing.freeze_support()

    from game.cli.main import main

    sys.exit(main())
