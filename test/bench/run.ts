// `npm run bench [NAME...]` runs the default export of each NAME.bench.ts beside this file, or of all of them.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const all = readdirSync(__dirname).flatMap((file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? []);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;

async function main() {
  const unknown = wanted.filter((name) => !all.includes(name));
  if (unknown.length) throw new Error(`No benchmark named ${unknown.join(', ')}. There are: ${all.join(', ')}.`);
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
  for (const name of wanted) {
    console.log(`\n== ${name} ==`);
    await (await import(`./${name}.bench.ts`)).default();
  }
}

main().catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
