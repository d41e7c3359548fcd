/**
 * What a worker can run. Each module exports functions of the form `(input, job) => output`, whose input and
 * output survive a structured clone. A worker loads a module when it first needs it.
 */
export const taskModules = {
  analysis: () => import('../analysis/tasks'),
  definitions: () => import('../definitions/tasks'),
  demo: () => import('../demo/tasks'),
  evaluation: () => import('../evaluation/tasks'),
  import: () => import('../import/tasks'),
  labels: () => import('../labels/tasks'),
  models: () => import('../models/tasks'),
  review: () => import('../review/tasks'),
  temporal: () => import('../temporal/tasks'),
};

export type Area = keyof typeof taskModules;
export type Tasks<A extends Area> = Awaited<ReturnType<(typeof taskModules)[A]>>;
