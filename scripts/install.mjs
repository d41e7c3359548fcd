// Installs the packages on a fresh clone, so that `npm test` and `npm start` need no step before them.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild')) execSync('npm ci --ignore-scripts', { stdio: 'inherit' });
