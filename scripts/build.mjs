// Bundles the command line, the worker, the extension and the webviews into dist/.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Cached analyses are keyed by the code that made them, so nobody has to remember to raise a version. */
function engineVersion() {
  const hash = createHash('sha256');
  for (const dir of ['src/core/timeline', 'src/core/text', 'src/core/detect', 'src/study/analysis']) {
    for (const file of readdirSync(dir, { recursive: true }).sort()) {
      if (/\.(ts|json)$/.test(file)) hash.update(readFileSync(join(dir, file)));
    }
  }
  return hash.digest('hex').slice(0, 16);
}

const common = { bundle: true, minify: true, outdir: 'dist', logLevel: 'warning' };
const node = {
  ...common,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['vscode', 'canvas'],
};
const ENGINE_VERSION = JSON.stringify(engineVersion());
const webviews = readdirSync('webview-ui').filter((name) => existsSync(`webview-ui/${name}/main.tsx`));

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  // Split into chunks, so that a sub-command or a task loads only the code it needs.
  build({
    ...node,
    entryPoints: { cli: 'src/cli/main.ts', worker: 'src/study/workers/worker.ts' },
    format: 'esm',
    splitting: true,
    outExtension: { '.js': '.mjs' },
    define: {
      ENGINE_VERSION,
      DIST_DIR: 'import.meta.dirname',
      __dirname: 'import.meta.dirname',
      __filename: 'import.meta.filename',
    },
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url);",
    },
  }),
  build({
    ...node,
    entryPoints: { extension: 'src/extension/activate.ts' },
    outExtension: { '.js': '.cjs' },
    define: { ENGINE_VERSION, DIST_DIR: '__dirname' },
  }),
  build({
    ...common,
    entryPoints: Object.fromEntries(webviews.map((name) => [`webview/${name}`, `webview-ui/${name}/main.tsx`])),
    target: 'chrome130',
  }),
]);
copyFileSync('node_modules/sql.js/dist/sql-wasm.wasm', 'dist/sql-wasm.wasm');
chmodSync('dist/cli.mjs', 0o755);
