"""A bare client of `fluxx lsp`, for the tests and the benchmark."""

import itertools
import json
import subprocess
import sys

LSP = [sys.executable, "-m", "fluxx_core", "lsp"]


class Client:
    def __init__(self, folder, encoding="utf-16"):
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        self.process = subprocess.Popen(LSP, cwd=folder, **pipes)
        self.folder, self.numbers, self.heard = folder, itertools.count(1), []
        capabilities = {"general": {"positionEncodings": [encoding]}}
        self.capabilities = self.ask("initialize", capabilities=capabilities)["result"]

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        with self.process:
            if error:
                self.process.kill()
            else:
                self.ask("shutdown")
                self.send("exit")
                assert self.process.wait(30) == 0

    def uri(self, file):
        return (self.folder / file).as_uri()

    def send(self, method, id=None, **params):
        message = {"jsonrpc": "2.0", "method": method} | ({"params": params} if params else {})
        body = json.dumps(message | ({"id": id} if id else {})).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, is_wanted):
        while True:
            headers = b"".join(iter(lambda: self.process.stdout.readline().strip(), b""))
            length = int(headers.partition(b"Content-Length: ")[2].partition(b"Content")[0])
            self.heard.append(json.loads(self.process.stdout.read(length)))
            if is_wanted(self.heard[-1]):
                return self.heard[-1]

    def ask(self, method, **params):
        self.send(method, id := next(self.numbers), **params)
        return self.wait_for(lambda message: message.get("id") == id)

    def ask_at(self, method, file, line=0, character=0, **params):
        place = {"line": line, "character": character}
        document = {"uri": self.uri(file)}
        return self.ask(f"textDocument/{method}", textDocument=document, position=place, **params)

    def open(self, file, text):
        document = {"uri": self.uri(file), "languageId": "yaml", "version": 0, "text": text}
        self.send("textDocument/didOpen", textDocument=document)

    def edit(self, file, text):
        document = {"uri": self.uri(file), "version": next(self.numbers)}
        self.send("textDocument/didChange", textDocument=document, contentChanges=[{"text": text}])

    def diagnostics(self, file):
        """The next that are published for the file."""
        found = self.wait_for(lambda it: it.get("params", {}).get("uri") == self.uri(file))
        return found["params"]["diagnostics"]
