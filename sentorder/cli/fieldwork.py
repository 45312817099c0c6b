"""Commands about the people of a study, and what they are given to do."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from sentorder import open_study
from sentorder.cli.options import Location, comma_separated, parsed_settings
from sentorder.cli.terminal import tell, tell_notes
from sentorder.errors import InputError
from sentorder.formats.io.encoding import to_text
from sentorder.formats.io.files import read_bytes
from sentorder.formats.io.log import Log
from sentorder.server.address import parse_address

Names = Annotated[list[str] | None, Argument(metavar="NAME...", help="The people.")]


def invite(
    study: Location,
    names: Names = None,
    role: Literal["annotator", "judge", "both"] | None = Option(None, help="What they will do."),
    again: bool = Option(False, "--again", help="Replace the links of people invited before."),
    revoke: bool = Option(False, "--revoke", help="End their links."),
    owner: bool = Option(False, "--owner", help="Replace the owner's links with a new one."),
    cap: int | None = Option(
        None, "--open", metavar="N", help="One open link, for up to N people."
    ),
    code: str = Option("", help="The open link's completion code."),
    prolific: bool = Option(False, "--prolific", help="Make the open link a Prolific study URL."),
    languages: str | None = Option(
        None, metavar="A,B|ask", help="Those that they read; by itself, for people invited before."
    ),
    address: str | None = Option(None, help="The app's URL. [default: where it was last served]"),
) -> None:
    """Print a personal link for each name, or one open link.

    Give one of --role, --again, --revoke and --owner. A line has a name, a tab and a link.
    """
    if languages is not None and (again or revoke or owner or cap is not None):
        raise InputError("--languages goes with names, and with --role for new people")
    if [bool(role) or languages is not None, again, revoke, owner].count(True) != 1:
        raise InputError(
            "give one of --role annotator, judge or both, --again, --revoke or --owner"
        )
    read = [name for name in comma_separated(languages or "") if name != "ask"]
    if (cap is not None and not role) or (cap is None and (code or prolific)):
        raise InputError("--open goes with --role, and --code and --prolific go with --open")
    if names and (owner or cap is not None):
        raise InputError("--owner and --open take no names")
    url, names = parse_address(address).url if address else "", names or []
    with open_study(study, create=False) as opened:
        links = {}
        if role and cap is not None:
            print(opened.open_link(role, cap, code=code, prolific=prolific, address=url))
        elif role:
            links = opened.invite(names, role, address=url, languages=read)
        elif languages is not None:
            opened.set_languages(names, read)
        elif revoke:
            opened.revoke(names)
        elif again:
            links = opened.invite_again(names, address=url)
        else:
            links = {"Study owner": opened.owner_link(replace=True, address=url)}
    for name, link in links.items():
        print(f"{name}\t{link}")


def protocol(
    study: Location,
    settings: list[str] | None = Option(
        None, "--set", metavar="NAME=VALUE", help="A setting; may be repeated."
    ),
    texts: list[str] | None = Option(
        None, "--read", metavar="NAME=FILE", help="A text from a file; may be repeated."
    ),
) -> None:
    """Print a study's targets, texts and background questions as JSON, after any changes."""
    log = Log()
    changes = parsed_settings(settings) | {
        name: to_text(read_bytes(Path(file)), file, log)
        for name, file in parsed_settings(texts).items()
    }
    tell_notes(log.notes)
    with open_study(study, create=False) as opened:
        print(json.dumps(opened.protocol(changes), indent=2, ensure_ascii=False))


def topics(
    study: Location,
    delete: list[str] | None = Option(None, metavar="ID", help="An unused topic; may be repeated."),
    withdraw: list[str] | None = Option(None, metavar="ID", help="Keep it, but count it nowhere."),
    restore: list[str] | None = Option(None, metavar="ID", help="Undo a withdrawal."),
) -> None:
    """List a study's topics, after deleting, withdrawing or restoring any."""
    if sum(map(bool, (delete, withdraw, restore))) > 1:
        raise InputError("give one of --delete, --withdraw and --restore at a time")
    with open_study(study, create=False) as opened:
        if delete:
            opened.delete_topics(delete)
        elif withdraw:
            opened.withdraw_topics(withdraw)
        elif restore:
            opened.restore_topics(restore)
        for topic in opened.corpus().topics:
            print(topic.id)
        for name in opened.withdrawn_topics():
            print(f"{name}\twithdrawn")


def rounds(
    study: Location,
    methods: str | None = Option(
        None, "--open", metavar="A,B|none", help="Open a round of these systems."
    ),
    references: bool = Option(True, help="Whether it has the references too."),
    question: str = Option("", metavar="TEXT", help="What it asks.  [default: the paper's]"),
    level: list[str] | None = Option(
        None, metavar="LABEL[: MEANING]", help="Of its scale, worst first; give two to nine."
    ),
    rank: bool = Option(False, "--rank", help="Judges rank each topic's two to five orderings."),
    spread: int = Option(0, metavar="N", help="Add N orderings a topic that cover the range of τ."),
    pilot: bool = Option(False, "--pilot", help="Keep it out of the results, for the planner."),
    topics: int | None = Option(None, metavar="N", help="Take only N of the topics."),
    preview: bool = Option(False, "--preview", help="Say what it asks of a judge; open nothing."),
    close: list[int] | None = Option(None, metavar="N", help="Close a round; may be repeated."),
) -> None:
    """List a study's rounds, after opening or closing any."""
    terms: dict[str, Any] = {"question": question, "levels": level or (), "rank": rank}
    terms |= {"spread": spread, "pilot": pilot, "topics": topics}
    if methods is None and (preview or any(terms.values())):
        raise InputError("these options describe a new round; give --open with its systems")
    systems = [name for name in comma_separated(methods or "") if name != "none"]
    with open_study(study, create=False) as opened:
        if unknown := set(close or ()) - {found.id for found in opened.rounds()}:
            raise InputError(f"{opened.name}: the study has no round {min(unknown)}")
        if methods is not None:
            load = opened.round_load(systems, references=references, **terms)
            if preview:
                print(load)
                return
            tell(str(load))
            opened.open_round(systems, references=references, **terms)
        for number in close or ():
            opened.close_round(number)
        for found in opened.rounds():
            print(found)


def exclude(
    study: Location,
    names: Names = None,
    reason: str = Option("", help="Why; the report states it."),
    undo: bool = Option(False, "--undo", help="Count their answers again."),
) -> None:
    """Leave people's answers out of every figure, without deleting any."""
    with open_study(study, create=False) as opened:
        if undo:
            opened.include(names or [])
        else:
            opened.exclude(names or [], reason)
