"""`wordhint evaluate`."""

import click

from wordhint_cli import evaluate_languages, evaluate_suggestions


class SuggestionsByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in (*self.commands, *ctx.help_option_names):
            args = ["suggestions", *args]
        return super().parse_args(ctx, args)


@click.group(cls=SuggestionsByDefault)
def command() -> None:
    """Measure suggestions or detection on your own text.

    `wordhint evaluate FILE...` is short for `wordhint evaluate suggestions FILE...`.
    """


command.add_command(evaluate_suggestions.command, "suggestions")
command.add_command(evaluate_languages.command, "languages")
