"""`python -m estoc` is the `estoc` command."""

from estoc.cli.main import main

if __name__ == "__main__":
    main()
