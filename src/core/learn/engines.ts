import { builtin } from './builtin';
import type { Engine, Learner } from './learner';

export async function learnerFor(engine: Engine): Promise<Learner> {
  return engine === 'mljs' ? (await import('./mljs/mljs')).mljs : builtin;
}
