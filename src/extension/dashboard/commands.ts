import type { Commands, Host } from '../host';

export function dashboardCommands(host: Host): Commands {
  void host;
  return {};
}
