import * as vscode from 'vscode';

const encoder = new TextEncoder();

/**
 * Read-only documents that live in memory. VS Code writes neither their text nor a backup of it to disk, only
 * their addresses, so an address holds a title and a random key and nothing about the patient.
 */
export class MemoryFiles implements vscode.FileSystemProvider, vscode.Disposable {
  readonly onDidChangeFile = new vscode.EventEmitter<vscode.FileChangeEvent[]>().event;
  private readonly files = new Map<string, Uint8Array>();
  private readonly registration: vscode.Disposable;

  /** `whenGone` is the text of a tab that outlived its content, as one does over a reload. */
  constructor(
    readonly scheme: string,
    private readonly whenGone: string,
  ) {
    const isReadonly = new vscode.MarkdownString('This is read-only.');
    this.registration = vscode.workspace.registerFileSystemProvider(scheme, this, {
      isReadonly,
      isCaseSensitive: true,
    });
  }

  add(title: string, text: string): vscode.Uri {
    const key = crypto.randomUUID();
    // The byte order mark makes the editor read UTF-8 whatever encoding the user has set.
    this.files.set(key, encoder.encode(`\ufeff${text}`));
    return vscode.Uri.from({ scheme: this.scheme, path: `/${title.replaceAll('/', ' ')}`, query: key });
  }

  forget(uri: vscode.Uri): void {
    this.files.delete(uri.query);
  }

  readFile(uri: vscode.Uri): Uint8Array {
    return this.files.get(uri.query) ?? encoder.encode(this.whenGone);
  }

  stat(uri: vscode.Uri): vscode.FileStat {
    return { type: vscode.FileType.File, ctime: 0, mtime: 0, size: this.readFile(uri).length };
  }

  watch(): vscode.Disposable {
    return new vscode.Disposable(() => undefined);
  }

  readDirectory(): [] {
    return [];
  }

  readonly createDirectory = refuse;
  readonly writeFile = refuse;
  readonly delete = refuse;
  readonly rename = refuse;

  dispose(): void {
    this.registration.dispose();
  }
}

function refuse(): never {
  throw vscode.FileSystemError.NoPermissions();
}
