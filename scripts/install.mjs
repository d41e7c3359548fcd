// Installs the packages on a fresh clone, so that `npm test` and `npm start` need no step before them.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm install --global` from a Git address hands its own settings down to this command, so they are undone here.
const INSTALL = 'npm ci --ignore-scripts --include=dev --global=false --location=project --no-audit --no-fund';

if (!existsSync('node_modules/esbuild')) execSync(INSTALL, { stdio: ['ignore', process.stderr, 'inherit'] });
