import { asAdeCode } from '../../core/detect/temporal/codes';
import { UserError } from '../../core/errors';
import type { Study } from '../study';

/** What labels are about: the study's definition unless an ADE code is named, however its letters and dot are typed. */
export function resolveTarget({ definition }: Study, typed: string | undefined): string {
  const target = typed?.trim().toUpperCase();
  if (!target || target === definition.id.toUpperCase()) return definition.id;
  if (/^[A-Z]{0,2}\d[\dA-Z.]*$/.test(target)) return asAdeCode(target) ?? target;
  throw new UserError(`"${typed}" is neither this study's definition (${definition.id}) nor a code such as G44.4.`);
}
