"""The processors. Each looks at the work at hand once a tick, does its one job, and leaves the dice to the resolver."""
