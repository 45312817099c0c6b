"""Inviting people, and revoking or replacing their links."""

import pandas as pd
import streamlit as st

from sentorder.errors import InputError
from sentorder.report.render.html import Html, tag
from sentorder.report.render.tables import to_csv
from sentorder.study import INVITABLE, RANKING, Origin, Overview, Person, Role, Study
from sentorder.text.languages import language_name
from sentorder.ui.views.manage.links import (
    app_address,
    copyable,
    links_are_off,
    reach_advice,
    role_field,
)
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Form, Values, form_named
from sentorder.wording import joined, listed

_ORIGIN_NOTES = {
    Origin.MODEL: "a language model",
    Origin.VISITOR: "the demo's visitor",
    Origin.FILE: "from a file",
}


def people_tab(study: Study) -> None:
    # Only hashes are stored, so new links must outlast a rerun here.
    links: dict[str, str] = st.session_state.setdefault("links", {})
    standing, (forms, listing) = study.overview(), st.columns([1, 2], gap="large")
    with forms:
        _invitation_form(study, standing, links)
        _link_form(study, standing, links)
        _languages_form(study, standing)
    with listing:
        _new_links(study, links)
        _roster(standing)


def name_cell(person: Person, standing: Overview) -> Html:
    note = person.worker_id or _ORIGIN_NOTES.get(person.origin, "")
    states = [tag("span.so-flag.so-quiet", "link revoked")] if person in standing.revoked else []
    if person in standing.without_link:
        states.append(tag("span.so-flag.so-quiet", "needs a link"))
    if person.exclusion:
        states.append(tag("span.so-flag.so-quiet", "excluded", title=person.exclusion))
    return tag("span", tag("bdi", person.name), tag("small", note), " ", *states)


def _invitation_form(study: Study, standing: Overview, links: dict[str, str]) -> None:
    markup.heading("Invite people", "Each gets a personal link, and needs no account.")
    off, address, role = links_are_off(), app_address(study), st.query_params.get("role")
    form = form_named("invite", names="", languages=[], role=role if role in INVITABLE else None)

    def invite(given: Values) -> str:
        names, role = given["names"].splitlines(), given["role"] or ""
        made = study.invite(names, role, address=address, languages=given["languages"])
        links.update(made)
        return f"Invited {listed(made)}."

    st.text_area("Names, one a line", height=100, disabled=off, **form.field("names"))
    role_field(form, disabled=off)
    if len(standing.languages) > 1 and not off:
        _languages_field(form, standing, "Languages that they read")
    form.button("Create links", invite, "Nobody was invited", type="primary", disabled=off)
    form.outcome()


def _languages_field(form: Form, standing: Overview, label: str) -> None:
    field = form.field("languages", "default")
    hint = "Ask them at the entrance"
    st.multiselect(label, standing.languages, format_func=language_name, placeholder=hint, **field)


def _languages_form(study: Study, standing: Overview) -> None:
    form = form_named("languages", names=[], languages=[])

    def save(given: Values) -> str:
        study.set_languages(given["names"], given["languages"])
        read = joined(list(map(language_name, given["languages"])))
        return f"{listed(given['names'])} will be {f'given topics in {read}' if read else 'asked'}."

    if _has_readers(standing) and (linked := _linked(standing)):
        with st.expander("Set someone's languages"):
            st.multiselect("Whose languages?", linked, **form.field("names", "default"))
            _languages_field(form, standing, "Which languages?")
            form.button("Set the languages", save)
            form.outcome()


def _has_readers(standing: Overview) -> bool:
    return len(standing.languages) > 1 or any(p.reads | p.cannot_read for p in standing.people)


def _reads(person: Person) -> str:
    unnamed = "none" if person.cannot_read else "not asked yet" * person.origin.signs_in
    return ", ".join(sorted(map(language_name, person.reads))) or unnamed


def _linked(standing: Overview) -> list[str]:
    return [p.name for p in standing.people if p.origin.signs_in and Role.OWNER not in p.roles]


def _link_form(study: Study, standing: Overview, links: dict[str, str]) -> None:
    linked = _linked(standing)
    form, address = form_named("link", name=None), app_address(study)

    def chosen(given: Values) -> str:
        if not given["name"]:
            raise InputError("choose whose link")
        return str(given["name"])

    def replace(given: Values) -> str:
        name = chosen(given)
        links[name] = study.invite_again(name, address=address)
        return f"{name!r} has a new link. Any earlier one has stopped working."

    def revoke(given: Values) -> str:
        study.revoke(name := chosen(given))
        links.pop(name, None)
        return f"The link of {name!r} is revoked. Their answers stay."

    if linked:
        with st.expander("Replace or revoke a link"):
            label = "Whose link? The old one stops working; answers stay."
            st.selectbox(
                label, linked, None, placeholder="Choose a person", **form.field("name", "")
            )
            with st.container(horizontal=True):
                form.button("Replace the link", replace)
                form.button("Revoke the link", revoke)
            form.outcome()


def _roster(standing: Overview) -> None:
    everyone = list(dict.fromkeys(p for loads in standing.progress.values() for p in loads))
    if not everyone:
        markup.panel("Nobody is invited yet", "Two annotators and three judges make a good start.")
        return
    has_readers = _has_readers(standing)
    progress = dict(standing.progress)
    if not any(load.total for load in progress[RANKING].values()):  # as in most studies
        del progress[RANKING]
    markup.table(
        ["Name", *["Reads"] * has_readers, *(kind.done_label for kind in progress)],
        (
            [
                name_cell(person, standing),
                *[_reads(person)] * has_readers,
                *(
                    markup.meter(loads[person].done, loads[person].total) if person in loads else ""
                    for loads in progress.values()
                ),
            ]
            for person in everyone
        ),
    )


def _new_links(study: Study, links: dict[str, str]) -> None:
    if not links:
        return
    advice = "Send each person their own link. Copy them now: after a reload they are not shown."
    markup.message(advice + reach_advice(study))
    markup.show(*(copyable(link, name) for name, link in links.items()))
    if len(links) > 1:
        table = "\ufeff" + to_csv(pd.DataFrame(links.items(), columns=["name", "link"]))
        st.download_button("Download the links", table, "links.csv", on_click="ignore")
