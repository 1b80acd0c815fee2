"""The language of the commands that print a battle in words."""

from estoc.cli.common import complain
from estoc.content.user.settings import load_settings, use_language


def use_saved_language() -> None:
    """Use the language of the player's settings."""
    settings, notice = load_settings()
    use_language(settings.language)
    if notice:
        complain(notice)
