"""The language server's answer to each request, and its entry point."""

import sys
from pathlib import Path

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from fluxx_core.editing.draft import as_saved
from fluxx_core.editing.renaming import renaming_edits
from fluxx_core.editing.server import CardServer
from fluxx_core.errors import Fix, FluxxError, printable
from fluxx_core.packs.files import real
from fluxx_core.wording import quoted

# For each kind of word: its colour, and its icon in a list of completions.
_LOOKS = {
    "keyword": ("keyword", lsp.CompletionItemKind.Keyword),
    "name": ("variable", lsp.CompletionItemKind.Variable),
    "local": ("parameter", lsp.CompletionItemKind.Variable),
    "member": ("property", lsp.CompletionItemKind.Property),
    "memory": ("property", lsp.CompletionItemKind.Field),
    "function": ("function", lsp.CompletionItemKind.Function),
    "routine": ("function", lsp.CompletionItemKind.Function),
    "test": ("function", lsp.CompletionItemKind.Function),
    "id": ("enumMember", lsp.CompletionItemKind.EnumMember),
    "tag": ("type", lsp.CompletionItemKind.Enum),
    "type": ("type", lsp.CompletionItemKind.Class),
    "event": ("event", lsp.CompletionItemKind.Event),
    "number": ("number", lsp.CompletionItemKind.Value),
    "text": ("string", lsp.CompletionItemKind.Text),
    "comment": ("comment", lsp.CompletionItemKind.Text),
}
_COLOURS = list(dict.fromkeys(colour for colour, _ in _LOOKS.values()))


def _completion(
    server: CardServer, params: lsp.CompletionParams
) -> list[lsp.CompletionItem] | None:
    if (path := server.file_of(params.text_document)) is None:
        return None
    line, column = server.place_of(path, params.position)
    return [
        lsp.CompletionItem(
            found.text.removesuffix(": "),
            kind=_LOOKS.get(found.kind, _LOOKS["member"])[1],
            detail=printable(found.detail),
            sort_text=f"{number:05}",
            text_edit=server.edit_of(
                path, Fix(line, found.column, line, found.end_column, found.text, True)
            ),
        )
        for number, found in enumerate(server.draft(path).completions(line, column))
    ]


def _hover(server: CardServer, params: lsp.HoverParams) -> lsp.Hover | None:
    if (path := server.file_of(params.text_document)) is None:
        return None
    draft, place = server.draft(path), server.place_of(path, params.position)
    text, read_back = draft.meaning(*place), draft.read_back(*place)
    if read_back not in text:
        text = f"{text}\n\nThis card: {read_back}".lstrip()
    # Not Markdown, which would make links and pictures of a card's name.
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.PlainText, text)) if text else None


def _definition(server: CardServer, params: lsp.DefinitionParams) -> lsp.Location | None:
    path = server.file_of(params.text_document)
    found = path and server.draft(path).declaration(*server.place_of(path, params.position))
    if not found:
        return None
    file, line, column = found
    return lsp.Location(server.uri_of(Path(file)), server.range_of(Path(file), line, column))


def _quick_fixes(server: CardServer, params: lsp.CodeActionParams) -> list[lsp.CodeAction] | None:
    if (path := server.file_of(params.text_document)) is None:
        return None
    first, last = params.range.start.line + 1, params.range.end.line + 1
    return [
        lsp.CodeAction(
            _title_of(found.fix) or found.message,
            lsp.CodeActionKind.QuickFix,
            [server.diagnostic_of(found)],
            is_preferred=found.fix.is_sure,
            edit=lsp.WorkspaceEdit({params.text_document.uri: [server.edit_of(path, found.fix)]}),
        )
        for found in server.draft(path).diagnostics
        if found.fix and found.file == str(path) and found.line <= last and first <= found.end_line
    ]


def _title_of(fix: Fix) -> str:
    """Returns the words for a fix in a menu, or nothing if it only deletes."""
    return printable(f"Write {quoted(fix.text)}") if fix.text.strip() else ""


def _rename(server: CardServer, params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    if (path := server.file_of(params.text_document)) is None:
        return None
    place = path, *server.place_of(path, params.position)
    unsaved = {real(file): as_saved(text) for file, text in server.texts.items()}
    try:
        edits = renaming_edits(place, params.new_name, unsaved, server.allowed)
    except FluxxError as error:
        raise JsonRpcException(printable(str(error)), lsp.LSPErrorCodes.RequestFailed) from None
    return lsp.WorkspaceEdit(
        {server.uri_of(it): [server.edit_of(it, fix) for fix in edits[it]] for it in edits}
    )


def _colours(server: CardServer, params: lsp.SemanticTokensParams) -> lsp.SemanticTokens | None:
    if (path := server.file_of(params.text_document)) is None:
        return None
    data, last = [], lsp.Position(0, 0)
    for word in server.draft(path).words():
        if word.kind in _LOOKS:
            span = server.range_of(path, word.line, word.column, word.line, word.end_column)
            start, colour = span.start, _COLOURS.index(_LOOKS[word.kind][0])
            step = start.character - (last.character if start.line == last.line else 0)
            data += [start.line - last.line, step, span.end.character - start.character, colour, 0]
            last = start
    return lsp.SemanticTokens(data)


def serve(allow: list[Path]) -> None:
    """Answers a client on standard input and output until it leaves."""
    server = CardServer(allow)
    feature = server.feature
    feature(lsp.TEXT_DOCUMENT_DID_OPEN)(lambda it: server.changed(it.text_document.uri))
    feature(lsp.TEXT_DOCUMENT_DID_CHANGE)(lambda it: server.changed(it.text_document.uri))
    feature(lsp.TEXT_DOCUMENT_DID_CLOSE)(lambda it: server.changed(it.text_document.uri, False))
    feature(lsp.TEXT_DOCUMENT_DID_SAVE)(lambda _: server.saved())
    feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(["."]))(_completion)
    feature(lsp.TEXT_DOCUMENT_HOVER)(_hover)
    feature(lsp.TEXT_DOCUMENT_DEFINITION)(_definition)
    feature(lsp.TEXT_DOCUMENT_CODE_ACTION)(_quick_fixes)
    feature(lsp.TEXT_DOCUMENT_RENAME)(_rename)
    legend = lsp.SemanticTokensLegend(_COLOURS, [])
    feature(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, legend)(_colours)
    # pygls closes what it writes to, and the command still has to flush its standard output.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        server.start_io(sys.stdin.buffer, output)
