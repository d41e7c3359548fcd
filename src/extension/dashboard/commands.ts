import type { Commands, Host } from '../host';
import { Dashboard } from './dashboard';

export function dashboardCommands(host: Host): Commands {
  let dashboard: Dashboard | undefined;
  return {
    'chartlight.dashboard': async () => {
      await host.study();
      dashboard ??= new Dashboard(host, () => (dashboard = undefined));
      dashboard.reveal();
    },
  };
}
