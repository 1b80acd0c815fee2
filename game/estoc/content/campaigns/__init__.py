"""Campaign files: finding, reading and checking them, and the settings of `rules/campaign.toml`."""
