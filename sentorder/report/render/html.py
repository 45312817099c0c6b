"""HTML in which text stays text."""

import html


class Html(str):
    """Markup that is already escaped."""


def tag(name: str, *children: object, **attributes: str) -> Html:
    """`tag("p.note", text)`: classes follow the name, and all but `Html` is escaped."""
    element, *classes = name.split(".")
    attributes = {"class": " ".join(classes), **attributes}
    opening = "".join(
        f' {key}="{html.escape(value)}"' for key, value in attributes.items() if value
    )
    inner = "".join(c if isinstance(c, Html) else html.escape(str(c)) for c in children)
    return Html(f"<{element}{opening}>{inner}</{element}>")
