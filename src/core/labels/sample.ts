import * as z from 'zod';

const SAMPLE_DESIGNS = ['stratified', 'random'] as const;
export type SampleDesign = (typeof SAMPLE_DESIGNS)[number];

/** The half-width that an interval is wanted to have, unless the researcher asks for another. */
export const DEFAULT_MARGIN = 0.05;

export const sampleSchema = z.object({
  format: z.literal(1),
  /** Samples count up from 1 in the order in which they were drawn. */
  number: z.int().min(1),
  design: z.enum(SAMPLE_DESIGNS),
  flaggedOnly: z.boolean(),
  seed: z.int(),
  definitionVersion: z.string(),
  /** The methods that the sample validates, as they stood when it was drawn. */
  methods: z.array(z.object({ name: z.string(), title: z.string() })),
  /** Everyone who could be drawn, in the order of the draw. `calls` has a 1 or a 0 for each method. */
  strata: z.array(
    z.object({ name: z.string(), members: z.array(z.object({ patient: z.string(), calls: z.string() })) }),
  ),
  /** The patients of each wave, in review order. */
  waves: z.array(z.array(z.string())),
});

/** A validation sample, as it is stored. */
export type Sample = z.infer<typeof sampleSchema>;
