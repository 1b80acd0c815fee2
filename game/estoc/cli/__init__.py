"""The `estoc` command, one module a subcommand."""
