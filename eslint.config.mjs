import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

const layers = ['core', 'definitions', 'exchange', 'simulate', 'study', 'protocol', 'extension', 'cli'];

/** Lets `files` import only the named layers, so that imports run one way (see docs/architecture.md). */
function layer(files, allowed, { vscode = false, node = true, typesOnly = [] } = {}) {
  const from = (name) => `^(\\.\\./)+(src/)?${name}(/|$)`;
  const patterns = layers
    .filter((name) => !allowed.includes(name) && !files.startsWith(`src/${name}/`))
    .map((name) => ({ regex: from(name), allowTypeImports: typesOnly.includes(name) }));
  if (!vscode) patterns.push({ regex: '^vscode$' });
  if (!node) patterns.push({ regex: '^node:' });
  return { files: [files], rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

export default ts.config(
  { ignores: ['dist', '.local'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['scripts/**', 'test/**', '*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}', 'webview-ui/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      eqeqeq: 'error',
      'no-console': 'error',
    },
  },
  layer('src/core/**', [], { node: false }),
  { files: ['src/core/**'], rules: { 'no-restricted-globals': ['error', 'process', 'Buffer'] } },
  layer('src/definitions/**', ['core'], { node: false }),
  layer('src/simulate/**', ['core', 'definitions']),
  layer('src/exchange/**', ['core']),
  layer('src/study/**', ['core', 'definitions', 'exchange', 'simulate']),
  layer('src/protocol/**', [], { node: false, typesOnly: ['core'] }),
  layer('src/cli/**', ['core', 'study'], { typesOnly: ['exchange', 'simulate'] }),
  layer('src/extension/**', ['core', 'study', 'protocol'], { vscode: true, typesOnly: ['exchange', 'simulate'] }),
  layer('webview-ui/**', ['protocol'], { node: false, typesOnly: ['core'] }),
);
