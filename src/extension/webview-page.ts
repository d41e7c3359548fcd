import * as vscode from 'vscode';

/** Loads `webview-ui/<name>/main.tsx` and the styles it imports into a webview that can reach nothing else. */
export function webviewPage(webview: vscode.Webview, extensionUri: vscode.Uri, name: string, title: string): void {
  const root = vscode.Uri.joinPath(extensionUri, 'dist', 'webview');
  const address = (extension: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(root, `${name}.${extension}`)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [root] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="stylesheet" href="${address('css')}">
  </head>
  <body>
    <form id="unsaved" autocomplete="off" hidden></form>
    <div id="root"></div>
    <script nonce="${nonce}" src="${address('js')}"></script>
  </body>
</html>`;
}
