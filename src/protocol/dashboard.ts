import * as z from 'zod/mini';

const fraction = z.number().check(z.gt(0), z.lte(1));
const charts = z.int().check(z.gte(1));
const order = z.enum(['random', 'likely', 'informative']);

const view = z.object({
  title: z.string(),
  subtitle: z.string(),
  simulated: z.boolean(),
  /** The report's own parts, drawn in a worker. They hold no patient's id or text. */
  parts: z.record(
    z.enum(['styles', 'headline', 'model', 'comparison', 'cohort', 'results', 'curves', 'samples']),
    z.string(),
  ),
  methodsParagraph: z.string(),
  methods: z.array(z.object({ name: z.string(), title: z.string() })),
  defaultMethod: z.string(),
  canGoBack: z.boolean(),
  latestSample: z.nullable(z.int()),
  targetPpv: fraction,
  margin: fraction,
  order,
});

const mistakes = z.object({
  method: z.string(),
  shown: z.array(z.object({ patient: z.string(), isCase: z.boolean(), inTestSet: z.boolean() })),
  withheld: z.int(),
  onRequest: z.int(),
});

export const toDashboard = z.discriminatedUnion('type', [
  z.object({ type: z.literal('view'), view }),
  z.object({ type: z.literal('mistakes'), mistakes: z.nullable(mistakes) }),
  z.object({ type: z.literal('status'), state: z.enum(['busy', 'done', 'failed']), text: z.string() }),
]);

export const fromDashboard = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.enum(['retrain', 'goBack', 'saveReport', 'saveCohort', 'copyMethods']) }),
  z.object({ type: z.literal('setTargetPpv'), targetPpv: fraction }),
  z.object({ type: z.literal('setOrder'), order }),
  z.object({ type: z.literal('setMargin'), margin: fraction }),
  z.object({
    type: z.literal('drawSample'),
    charts,
    design: z.enum(['stratified', 'random']),
    flaggedOnly: z.boolean(),
  }),
  z.object({ type: z.literal('drawWave'), charts }),
  z.object({ type: z.literal('listMistakes'), method: z.string(), notReviewing: z.boolean() }),
  z.object({ type: z.literal('openMistake'), patient: z.string() }),
]);

export type DashboardView = z.infer<typeof view>;
export type MistakeList = z.infer<typeof mistakes>;
export type ToDashboard = z.infer<typeof toDashboard>;
export type FromDashboard = z.infer<typeof fromDashboard>;
export type Status = Extract<ToDashboard, { type: 'status' }>;
