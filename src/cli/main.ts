#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { explain } from '../study/explain';
import { warn } from './command';
import { addAnnotateCommands } from './annotate';
import { addCohortCommands } from './cohort';
import { addDefinitionCommands } from './definitions';
import { addDemoCommands } from './demo';
import { addEvaluationCommands } from './evaluation';
import { addImportCommands } from './import';
import { addLabelCommands } from './labels';
import { addModelCommands } from './models';
import { addTemporalCommands } from './temporal';

const program = new Command('chartlight').description(description).version(version);
addDemoCommands(program);
addImportCommands(program);
addAnnotateCommands(program);
addCohortCommands(program);
addDefinitionCommands(program);
addLabelCommands(program);
addModelCommands(program);
addEvaluationCommands(program);
addTemporalCommands(program);

// A reader such as `head` may close the pipe early; that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`chartlight: ${explain(error)}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

program.parseAsync().catch((error: unknown) => {
  warn(`chartlight: ${explain(error)}`);
  process.exitCode = 1;
});
