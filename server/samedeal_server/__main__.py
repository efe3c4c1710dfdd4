"""Makes `python -m samedeal_server` the same as `samedeal`."""

from samedeal_server.cli import main

if __name__ == "__main__":
    main(prog_name="samedeal")
