"""The language of the commands that print a battle in words."""

from estoc.cli.common import complain
from estoc.content.user.settings import load_settings, use_language
from estoc.text import Context, use_context


def use_saved_language(context: Context | None = None) -> None:
    """Use the language of the player's settings, with the words of a battle's ruleset and pack."""
    settings, notice = load_settings()
    use_language(settings.language)
    use_context(context or Context())
    if notice:
        complain(notice)
