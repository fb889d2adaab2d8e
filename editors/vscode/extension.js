// Starts `fluxx lsp` for YAML files. The server leaves alone those that hold no cards.
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

exports.activate = () => {
  const command = workspace.getConfiguration("fluxx").get("path", "fluxx");
  client = new LanguageClient(
    "fluxx",
    "Fluxx cards",
    { command, args: ["lsp"] },
    { documentSelector: [{ scheme: "file", language: "yaml" }] },
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
