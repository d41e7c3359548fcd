import type { Commands, Host } from '../host';

export function definitionCommands(host: Host): Commands {
  void host;
  return {};
}
