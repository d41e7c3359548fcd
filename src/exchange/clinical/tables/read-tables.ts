import { UserError } from '../../../core/errors';
import type { Intake, Rejection } from '../intake';
import { Dictionary } from './dictionary';
import { holdsEvents, type PlannedTable } from './plan';
import { RowEvents } from './row-events';
import { forEachRow, type RowFields } from './row-fields';
import { Parents } from './stays';
import { centuryQuestion } from './table-dates';

/** Reads planned tables: first those that others refer to, then the events. */
export async function readTables(tables: PlannedTable[], intake: Intake): Promise<void> {
  const dictionary = await Dictionary.read(tables, intake);
  const parents = new Parents();
  const read: RowFields[] = [];
  for (const planned of tables) {
    const { holds } = planned.layout;
    if (holds === 'stays' || holds === 'headings') read.push(await parents.read(planned, intake));
    if (holds !== 'patients') continue;
    await forEachRow(planned, intake, (fields) => {
      if (fields.id('patient') && !fields.row.short) intake.add(fields.id('patient'));
    });
  }

  let latest = '';
  for (const planned of tables.filter(({ layout }) => holdsEvents(layout))) {
    let imported = 0;
    let firstRejection: Rejection | undefined;
    const watched: Intake = {
      ...intake,
      add(patient, event) {
        imported++;
        if (event?.date && event.date > latest) latest = event.date;
        intake.add(patient, event);
      },
      reject(rejection) {
        if (!rejection.reason.includes('marked as')) firstRejection ??= rejection;
        intake.reject(rejection);
      },
    };
    const events = new RowEvents(watched, dictionary, parents);
    read.push(await forEachRow(planned, watched, (fields) => events.read(fields)));
    if (!imported && firstRejection && planned.layout.holds !== 'facts') {
      const { file, line, reason } = firstRejection;
      throw new UserError(
        `No row of ${file} could be imported. On line ${line}, ${reason}. If the wrong column was read, name the right one with --map FIELD=COLUMN; to go on without the table, give --map "${planned.name}:kind=skip".`,
      );
    }
  }

  // Exports whose dates are shifted into the future, as MIMIC's are, make any guess at a century wrong.
  const assumed = read.find(({ dates }) => dates.assumedCentury);
  if (assumed && parseInt(latest) > new Date().getFullYear() + 10) {
    throw centuryQuestion(assumed.planned.name, 'other dates in the export lie far in the future');
  }
}
