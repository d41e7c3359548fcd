import type { Commands, Host } from '../host';

export function temporalCommands(host: Host): Commands {
  void host;
  return {};
}
