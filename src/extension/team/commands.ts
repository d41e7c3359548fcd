import type { Commands, Host } from '../host';

export function teamCommands(host: Host): Commands {
  void host;
  return {};
}
