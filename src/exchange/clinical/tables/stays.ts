import { soundEnd, type Intake } from '../intake';
import type { PlannedTable } from './plan';
import { forEachRow, type RowFields } from './row-fields';

/** What a row takes from the stay that it belongs to, or the text of a note from the note's heading. */
export interface Parent {
  patient: string;
  start?: string;
  end?: string;
  type?: string;
}

/** The export's stays and note headings, for the rows that have no date or no patient of their own. */
export class Parents {
  private readonly parents = new Map<string, Parent>();

  /** Returns the rows' reader, which knows what it assumed of their dates. */
  read(planned: PlannedTable, intake: Intake): Promise<RowFields> {
    const field = planned.layout.holds === 'headings' ? 'id' : 'stay';
    return forEachRow(planned, intake, (fields) => {
      const [id, patient, start] = [fields.id(field), fields.id('patient'), fields.soundDate('admitted')];
      if (!id || !patient) return;
      const end = soundEnd(start, fields.date('discharged') ?? undefined, intake);
      const parent = { patient, start, end, type: fields.text('type') };
      const first = this.parents.get(`${field}\n${id}`);
      // Some exports number each patient's visits from one.
      this.parents.set(first && first.patient !== patient ? `${field}\n${id}\n${patient}` : `${field}\n${id}`, parent);
    });
  }

  /** With a patient, only a parent that is that patient's. */
  of(fields: RowFields, patient: string): Parent | undefined {
    for (const field of ['id', 'stay'] as const) {
      const key = `${field}\n${fields.id(field)}`;
      const first = this.parents.get(key);
      const parent = first && patient && first.patient !== patient ? this.parents.get(`${key}\n${patient}`) : first;
      if (parent) return parent;
    }
    return undefined;
  }
}
