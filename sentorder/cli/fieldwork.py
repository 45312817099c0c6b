"""Commands about the people of a study, and what they are given to do."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from sentorder.cli.options import LOOPBACK, Location, comma_separated, parsed_settings
from sentorder.errors import InputError
from sentorder.formats.io.files import decode, read_bytes

Names = Annotated[list[str] | None, typer.Argument(metavar="NAME...", help="The people.")]


def invite(
    study: Location,
    names: Names = None,
    role: Annotated[
        Literal["annotator", "judge", "both"] | None, typer.Option(help="What they will do.")
    ] = None,
    again: Annotated[
        bool, typer.Option("--again", help="Replace the links of people invited before.")
    ] = False,
    revoke: Annotated[bool, typer.Option("--revoke", help="End their links.")] = False,
    owner: Annotated[
        bool, typer.Option("--owner", help="Replace the owner's links with a new one.")
    ] = False,
    cap: Annotated[
        int | None, typer.Option("--open", metavar="N", help="One open link, for up to N people.")
    ] = None,
    code: Annotated[str, typer.Option(help="The open link's completion code.")] = "",
    prolific: Annotated[
        bool, typer.Option("--prolific", help="Make the open link a Prolific study URL.")
    ] = False,
    address: Annotated[
        str | None, typer.Option(help="The app's URL.  [default: where it was last served]")
    ] = None,
) -> None:
    """Print a personal link for each name, or one open link."""
    from sentorder.server.address import parse_address
    from sentorder.store.db.database import Study
    from sentorder.store.people import accounts, open_links
    from sentorder.store.people.roles import INVITABLE, OPERATOR

    if [bool(role), again, revoke, owner].count(True) != 1:
        raise InputError(
            "give one of --role annotator, judge or both, --again, --revoke or --owner"
        )
    if (cap is not None and not role) or (cap is None and (code or prolific)):
        raise InputError("--open goes with --role, and --code and --prolific go with --open")
    if names and (owner or cap is not None):
        raise InputError("--owner and --open take no names")
    address = address and parse_address(address).url
    names = [accounts.OWNER_NAME] if owner else names or []
    with Study(study) as opened:
        address = address or accounts.last_address(opened) or f"http://{LOOPBACK}:8501"
        tokens = {}
        if role and cap is not None:
            token = open_links.create_open_link(
                opened, OPERATOR, INVITABLE[role], cap, for_prolific=prolific, completion_code=code
            )
            print(open_links.open_link_address(address, token, for_prolific=prolific))
        elif role:
            tokens = accounts.invite(opened, OPERATOR, names, INVITABLE[role])
        elif revoke:
            accounts.revoke(opened, OPERATOR, names)
        else:
            tokens = accounts.reissue(opened, OPERATOR, names)
    for name, token in tokens.items():
        print(f"{name}\t{accounts.join_link(address, token)}")


def protocol(
    study: Location,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="A setting; may be repeated."),
    ] = None,
    texts: Annotated[
        list[str] | None,
        typer.Option("--read", metavar="NAME=FILE", help="A text from a file; may be repeated."),
    ] = None,
) -> None:
    """Print a study's targets, guidelines and consent text, after any changes."""
    from sentorder.store.db.database import Study
    from sentorder.store.people.protocol_changes import change_protocol
    from sentorder.store.people.roles import OPERATOR

    changes = parsed_settings(settings) | {
        name: decode(read_bytes(Path(file)), file) for name, file in parsed_settings(texts).items()
    }
    with Study(study) as opened:
        settled = change_protocol(opened, OPERATOR, changes)
    print(json.dumps(settled.flat(), indent=2, ensure_ascii=False))


def rounds(
    study: Location,
    methods: Annotated[
        str | None, typer.Option("--open", metavar="A,B", help="Open a round of these systems.")
    ] = None,
    references: Annotated[bool, typer.Option(help="Whether it has the references too.")] = True,
    close: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Close a round; may be repeated.")
    ] = None,
) -> None:
    """List a study's grading rounds, after opening or closing any."""
    from sentorder.store.db.database import Study
    from sentorder.store.people.roles import OPERATOR
    from sentorder.store.work.rounds import list_rounds, open_round, set_round_open

    with Study(study) as opened:
        if unknown := set(close or ()) - {found.id for found in list_rounds(opened, OPERATOR)}:
            raise InputError(f"{opened.name}: the study has no round {min(unknown)}")
        if methods is not None:
            systems = comma_separated(methods)
            open_round(opened, OPERATOR, systems, with_references=references, close_others=False)
        for number in close or ():
            set_round_open(opened, OPERATOR, number, is_open=False)
        for found in list_rounds(opened, OPERATOR):
            print(found)


def exclude(
    study: Location,
    names: Names = None,
    reason: Annotated[str, typer.Option(help="Why; the report states it.")] = "",
    undo: Annotated[bool, typer.Option("--undo", help="Count their answers again.")] = False,
) -> None:
    """Leave people's answers out of every figure, without deleting any."""
    from sentorder.store.db.database import Study
    from sentorder.store.people import exclusion
    from sentorder.store.people.roles import OPERATOR

    with Study(study) as opened:
        if undo:
            exclusion.include(opened, OPERATOR, names or [])
        else:
            exclusion.exclude(opened, OPERATOR, names or [], reason)
