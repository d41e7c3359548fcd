import type { Commands, Host } from '../host';

export function modelCommands(host: Host): Commands {
  void host;
  return {};
}
