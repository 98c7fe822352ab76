"""Opens the page and works through the commands."""

import argparse
import json
import sys
from dataclasses import replace

from flin.browser import ActResult, Session, read_page  # first, to say so if Playwright is missing
from flin.browser.bridge import finish
from flin.browser.export import Script, planned_gestures
from flin.browser.launching import address_of, browser_page, find_browser, visit
from flin.browser.options import Options
from flin.browser.records import StepError
from flin.browser.safety.secrets import secrets_in_environment, unknown_names, variable_for
from flin.browser.screenshots import save_screenshot
from flin.browser.tab import AnyPage, Tab
from flin.cli import actions, parse
from flin.cli.common import open_output
from flin.cli.running.questions import agrees, ask_secret, tell, typed_commands
from flin.cli.terminal import show
from flin.errors import CommandError, FlinError, LimitError
from flin.inputs.requests import read_locale, read_now
from flin.memory import Asked
from flin.parser import Parser, check_command
from flin.placeholders import placeholder_for
from flin.results import Result


def run_commands(args: argparse.Namespace) -> bool:
    """Whether every command was done. At the prompt, a miss is only a reason to try again."""
    runner = Runner(args)
    with browser_page(headed=args.headed) as page:
        finish(visit(page, runner.url))
        session = runner.session_on(page)
        for command in [] if args.commands else typed_commands(runner.secret_answer):
            if command == "actions":
                show(actions.describe(read_page(session.page, runner.secrets)))
                continue
            try:
                runner.run(session, command)
            except (CommandError, LimitError) as error:
                tell(str(error))
        is_done = all(runner.run(session, command) for command in args.commands)
        if args.export:
            with open_output(args.export) as file:
                file.write(runner.script.text())
        if args.screenshot:
            save_screenshot(session.page, args.screenshot)
    return is_done


def _rehearsed(tab: Tab, result: Result) -> ActResult:
    if result.clauses:  # each would be read on a page that only the one before it brings
        return ActResult.of(result, action=None, values=(), steps=(), alternatives=(), confidence=0.0)
    try:
        return ActResult.of(result, gestures=tuple(planned_gestures(tab, result.steps)))
    except StepError as error:
        return ActResult.of(result, outcome="failed", reason=str(error))


class Runner:
    def __init__(self, args: argparse.Namespace):
        self._args = args
        self._can_ask = not args.commands or sys.stdin.isatty()
        self._asked: Asked | None = None
        self._now, self._locale = read_now(args.now), read_locale(args.locale)
        self.url = address_of(args.url)
        self.secrets = secrets_in_environment()
        self.script = Script(self.url, find_browser())
        for path in filter(None, (args.export, args.screenshot)):  # now, not once the order is placed
            if path.is_dir() or not path.parent.is_dir():
                raise FlinError(f"Can't write {path}: name a file in a folder that exists.")
        Options.of(args.timeout, args.files, args.origins, None)  # refused before a browser starts
        for command in args.commands:
            check_command(command)
            self._gather_secrets(command)
        self._parser = Parser(args.model)

    def session_on(self, page: AnyPage) -> Session:
        options = {name: getattr(self._args, name) for name in ("timeout", "files", "origins")}
        return Session(
            page, self.secrets, self._confirm, self._now, parser=self._parser, locale=self._locale, **options
        )

    def run(self, session: Session, command: str) -> bool:
        self._gather_secrets(command)
        args, tab = self._args, session.runner().tab
        if args.dry_run:
            acted = _rehearsed(tab, finish(session.preview(command, as_a_turn=True)))
        else:
            acted = session.act(command)
        self._asked = acted.memory.asked if acted.memory else None
        is_followed = acted.status == "ok" or (acted.status == "unsure" and bool(acted.clauses))
        is_done = acted.outcome == "done" or (args.dry_run and is_followed and acted.outcome != "failed")
        if is_done or acted.completed_steps:
            self.script.add(tab.redactor.redact(command), acted.gestures)
        self._report(command, acted)
        return is_done

    def secret_answer(self) -> str | None:
        """Where the open question is for a password or the like, a placeholder for what is typed unseen."""
        if not (self._asked and self._asked.is_secret and self._asked.field):
            return None
        field, self._asked = self._asked.field, None
        if not (typed := ask_secret(field.name)):
            return None
        name = f"password{len(self.secrets) + 1}" if "password" in self.secrets else "password"
        self.secrets[name] = typed
        return placeholder_for(name)

    def _gather_secrets(self, command: str) -> None:
        for name in [] if self._args.dry_run else unknown_names(command, self.secrets):
            if not self._can_ask:
                raise CommandError(f"Set {variable_for(name)} to the value of {{{{{name}}}}}.")
            self.secrets[name] = ask_secret(name)

    def _confirm(self, pending: ActResult) -> bool:
        return bool(self._args.yes) or (self._can_ask and agrees(f"{pending.reason}. Go ahead?"))

    def _report(self, command: str, result: ActResult) -> None:
        if self._args.json:
            print(json.dumps(result.to_dict()), flush=True)
            return
        progress = f", after {len(result.completed_steps)} of {len(result.steps)} steps"
        if result.parts:
            progress = f" at clause {len(result.parts)} of {len(result.clauses)}"
        outcome = {
            "done": "done",
            "skipped": "skipped: a dry run" if self._args.dry_run else "skipped",
            "failed": f"failed{progress}: {result.reason}",
            "needs_confirmation": f"needs confirmation (--yes){progress}: {result.reason}",
        }[result.outcome]
        parsed = result if result.outcome == "skipped" else replace(result, reason=None)
        tabs = [f"{'New tab':12}{address}" for address in result.opened_tabs]
        show([f"{'Command':12}{command}", *parse.describe(parsed), f"{'Outcome':12}{outcome}", *tabs, ""])
        sys.stdout.flush()
