import * as vscode from 'vscode';

const ACCEPTED = 'acceptedReaders';

/**
 * Whatever else runs in this window can read an open chart. Before the first real chart opens, this names what
 * could, and asks again only when that list grows. Throws a cancellation when the reviewer declines.
 */
export async function confirmPrivacy({ globalState, extension }: vscode.ExtensionContext): Promise<void> {
  const readers = [...otherExtensions(extension.id), ...chatSettings()];
  const accepted = globalState.get<string[]>(ACCEPTED, []);
  if (readers.every((reader) => accepted.includes(reader))) return;
  const detail =
    `Chartlight sends nothing anywhere, but these can read a chart while it is open:\n\n${readers.join('\n')}\n\n` +
    'To be safe, review in a profile that has only Chartlight (File > Preferences > Profiles).';
  const goOn = 'Open charts anyway';
  if (
    (await vscode.window.showWarningMessage(
      'Other tools can read patient charts here',
      { modal: true, detail },
      goOn,
    )) !== goOn
  ) {
    throw new DOMException('The reviewer declined.', 'AbortError');
  }
  await globalState.update(ACCEPTED, readers);
}

interface Manifest {
  displayName?: string;
  isBuiltin?: boolean;
  main?: string;
  browser?: string;
}

/** Themes and language packs run no code. */
function otherExtensions(ownId: string): string[] {
  return vscode.extensions.all.flatMap(({ id, packageJSON }) => {
    const { displayName = id, isBuiltin, main, browser } = packageJSON as Manifest;
    return id === ownId || isBuiltin || !(main ?? browser) ? [] : `The extension ${displayName}`;
  });
}

function chatSettings(): string[] {
  const chat = vscode.workspace.getConfiguration('chat');
  const attaches = Object.values(chat.get<object>('implicitContext.enabled', {})).some((when) => when !== 'never');
  return attaches && !chat.get('disableAIFeatures') ? ['Chat, which is set to attach the open document'] : [];
}
