import { DEFINITIONS } from '../../definitions';

/** The whole definitions that come with the product, the default first. */
export function shippedDefinitions(): { id: string; title: string }[] {
  return DEFINITIONS.map(({ id, title }) => ({ id, title }));
}
