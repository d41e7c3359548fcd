import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contributes } from '../../package.json';
import { KEYS } from '../../src/protocol/keys';

const source = readdirSync('src/extension', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(join('src/extension', file), 'utf8'))
  .join('\n');
const declared = contributes.commands.map(({ command }) => command);

test('the manifest declares exactly the commands that have a handler', () => {
  const handled = [...source.matchAll(/'(chartlight\.\w+)':/g)].map(([, id]) => id);
  expect(handled.toSorted()).toEqual(declared.toSorted());
});

test('menus, keys, welcome views and the walkthrough name only commands that exist', () => {
  const named = [...JSON.stringify(contributes).matchAll(/(?:"command":"|command:)(chartlight\.\w+)\b(?!\.)/g)].map(
    ([, id]) => id,
  );
  expect(declared).toEqual(expect.arrayContaining(named));
});

test('the keys that the panel lists are bound in the chart, and only there', () => {
  const bound = contributes.keybindings.filter(({ key }) => key.length === 1);
  expect(bound).toEqual(
    KEYS.map(({ key, command }) => ({
      key,
      command: `chartlight.${command}`,
      when: 'editorTextFocus && editorLangId == chartlight-chart',
    })),
  );
});
