"""HTML that shows users' words as text, in pages that load nothing and run nothing."""

import html
import unicodedata

from fluxx_core.errors import printable

_DOCUMENT = """\
<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def document(title: str, language: str, style: str, body: str) -> str:
    return _DOCUMENT.format(
        title=as_text(title), language=as_text(language), style=style, body=body
    )


def as_text(text: str) -> str:
    """HTML that shows the words on one line, and does nothing else."""
    return html.escape(one_line(text))


def one_line(text: str) -> str:
    return visible(" ".join(text.split()))


def visible(text: str) -> str:
    """Spell out control characters only: `printable` would also spoil the newest emoji."""
    return "\n".join(
        "".join(
            printable(letter) if unicodedata.category(letter) in ("Cc", "Cs") else letter
            for letter in line.expandtabs(2)
        )
        for line in text.splitlines()
    )
