import type * as vscode from 'vscode';
import type { Job } from '../core/job';
import type { Source, Timeline } from '../core/timeline/timeline';
import type { Sitting } from '../study/labels/record';
import type { Study } from '../study/study';

/** Handlers by command id. What one throws is shown to the user. */
export type Commands = Record<`chartlight.${string}`, (...args: never[]) => unknown>;

export interface ActiveChart {
  timeline: Timeline;
  /** How the chart came before the reviewer, and what she can see of it. */
  sitting: Omit<Sitting, 'reviewer'>;
  /** The selection or the bare cursor, when it lies within one note. */
  selection?: Required<Source>;
}

/** What a feature may ask of the extension. */
export interface Host {
  readonly context: vscode.ExtensionContext;
  /** Fires when the study, its charts, labels or models have changed. */
  readonly onDidChange: vscode.Event<void>;
  /** The open study; throws a `UserError` when there is none. */
  study(): Promise<Study>;
  /** The reviewer's name, asked for when it is not yet known. */
  reviewer(): Promise<string>;
  activeChart(): ActiveChart | undefined;
  openChart(patient: string, options?: { at?: Source }): Promise<void>;
  /** Reads the study again after a feature has changed it. */
  reload(): Promise<void>;
  /** Shows another study in this window. */
  openStudy(dir: string): Promise<void>;
  /** Runs long work under a progress notification with a Cancel button. */
  withProgress<T>(title: string, work: (job: Job) => Promise<T>): Promise<T>;
}
