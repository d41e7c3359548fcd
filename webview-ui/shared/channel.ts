interface Schema<T> {
  safeParse(data: unknown): { success: true; data: T } | { success: false };
}

const api = acquireVsCodeApi();

/** Sends a message to the extension. A page keeps no state of its own, since VS Code would write it to disk. */
export function post(message: object): void {
  api.postMessage(message);
}

/** Hands on the extension's messages that fit `schema`. Returns a function that stops listening. */
export function listen<T>(schema: Schema<T>, receive: (message: T) => void): () => void {
  const onMessage = (event: MessageEvent): void => {
    const parsed = schema.safeParse(event.data);
    if (event.origin === window.origin && parsed.success) receive(parsed.data);
  };
  window.addEventListener('message', onMessage);
  return () => window.removeEventListener('message', onMessage);
}
