import type { Commands, Host } from '../host';

export function welcomeCommands(host: Host): Commands {
  void host;
  return {};
}
