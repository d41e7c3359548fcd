import type { GoldLabels } from '../../core/labels/gold';
import type { AuditedEvent } from '../../core/labels/history';
import { EVENTS_TABLE, eventRow } from './label-file';
import { insertRows, withDatabase } from './sqlite';

const SCHEMA = `
  PRAGMA user_version = 1;
  ${EVENTS_TABLE}
  ALTER TABLE events ADD COLUMN status TEXT;
  CREATE TABLE outcomes (patient TEXT, target TEXT, outcome TEXT, PRIMARY KEY (patient, target));
  CREATE VIEW verdicts AS SELECT * FROM events WHERE kind = 'verdict' AND status = 'standing';
  CREATE VIEW rulings AS SELECT * FROM events WHERE kind = 'ruling' AND status = 'standing';
  CREATE VIEW gold AS SELECT patient, target, outcome AS verdict FROM outcomes WHERE outcome IN ('case', 'non-case');
  CREATE VIEW conflicts AS SELECT patient, target FROM outcomes WHERE outcome = 'conflict';
  CREATE VIEW marks AS
    SELECT id, patient, target, reviewer,
      ${['action', 'note', 'start', 'end', 'concept', 'reading', 'quote'].map((name) => `json_extract(span, '$.${name}') AS "${name}"`).join(', ')}
    FROM events WHERE span IS NOT NULL AND status = 'standing';
  CREATE VIEW episode_answers AS
    SELECT events.id, patient, target, reviewer, kind, episode.key + 1 AS episode, answer.key AS field, answer.value
    FROM events, json_each(answers, '$.episodes') AS episode, json_each(episode.value) AS answer
    WHERE status = 'standing';`;

/** Everybody's events in one SQLite file, with views of the current state. It is a report, not a label file. */
export function mergedDatabase(trail: AuditedEvent[], goldByTarget: Map<string, GoldLabels>): Promise<Uint8Array> {
  const outcomes = [...goldByTarget].flatMap(([target, { labels, conflicts, unsure }]) => [
    ...[...labels].map(([patient, { verdict }]) => [patient, target, verdict]),
    ...conflicts.map((patient) => [patient, target, 'conflict']),
    ...unsure.map((patient) => [patient, target, 'unsure']),
  ]);
  const rows = trail.map((event) => [...eventRow(event), event.status]);
  return withDatabase(undefined, (database) => {
    database.run(SCHEMA);
    insertRows(database, 'events', rows);
    insertRows(database, 'outcomes', outcomes);
    return database.export();
  });
}
