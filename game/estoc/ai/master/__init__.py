"""The player that looks ahead: it lists plans for a turn, and plays each out in a simplified battle."""
