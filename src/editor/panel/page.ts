// The webview's page. It holds nothing of the person's, and may load the panel's own files only.
import * as vscode from "vscode";

export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri): void {
  const folder = vscode.Uri.joinPath(extensionUri, "dist", "panel");
  const address = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    // The icons are inside the style sheet.
    "img-src data:",
    // The worker's bundle is read as a file, and started from a Blob.
    `connect-src ${webview.cspSource}`,
    "worker-src blob:",
  ];

  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Energize Grid</title>
    <link rel="stylesheet" href="${address("panel.css")}">
  </head>
  <body data-worker="${address("worker.js")}">
    <script nonce="${nonce}" src="${address("main.js")}"></script>
  </body>
</html>`;
}
