// Writes the licences of the packages that are bundled into dist/, to travel with it.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
/** Many packages have the same text word for word, so each text stands once, under all their names. */
const namesByText = new Map();

for (const [dir, { dev, version, license }] of Object.entries(packages)) {
  if (!dir || dev || !existsSync(dir)) continue;
  const files = readdirSync(dir, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
  );
  const texts = files.map(({ name }) => readFileSync(join(dir, name), 'utf8').trim());
  const text = texts.join('\n\n') || `Licence: ${license}`;
  namesByText.set(text, [...(namesByText.get(text) ?? []), `${dir.split('node_modules/').at(-1)} ${version}`]);
}

const notices = [...namesByText].map(([text, names]) => `${names.join('\n')}\n\n${text}\n`);
const heading = 'Chartlight includes code from these packages, under their own licences.\n';
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', [heading, ...notices].join(`\n${'='.repeat(80)}\n\n`));
