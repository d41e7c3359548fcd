// Packs the built extension into one chartlight.vsix for every platform.
import { createVSIX } from '@vscode/vsce';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import './notices.mjs';

const VSIX = 'chartlight.vsix';
const MAX_MB = 5;

// vsce lists every file below its folder before it filters them, and .local/ can hold a great many.
const stage = mkdtempSync(join(tmpdir(), 'chartlight-vsix-'));
try {
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of [...files, 'package.json', 'README.md'].filter(existsSync)) {
    cpSync(name, join(stage, name), { recursive: true });
  }
  await createVSIX({
    cwd: stage,
    packagePath: resolve(VSIX),
    dependencies: false,
    allowMissingRepository: true,
    allowUnusedFilesPattern: true,
    rewriteRelativeLinks: false,
  });
} finally {
  rmSync(stage, { recursive: true });
}

const megabytes = statSync(VSIX).size / 1e6;
if (megabytes >= MAX_MB) throw new Error(`${VSIX} is ${megabytes.toFixed(1)} MB, and must stay under ${MAX_MB} MB.`);
