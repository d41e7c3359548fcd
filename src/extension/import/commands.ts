import type { Commands, Host } from '../host';

export function importCommands(host: Host): Commands {
  void host;
  return {};
}
