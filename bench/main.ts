// npm run bench -- [SECTION...] [COLLECTION...]
import { cpus } from 'node:os';
import { classic } from './classic';
import { sims } from './sims';
import { hinting, solver } from './solver';

const args = process.argv.slice(2);
const SECTIONS: Record<string, () => unknown> = {
  // First, so that the memory it reports is its own.
  hints: hinting,
  sims,
  solver,
  classic: () => classic(args.filter((arg) => !(arg in SECTIONS))),
  browser: async () => (await import('./browser')).browser(),
};
const chosen = args.filter((arg) => arg in SECTIONS);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const [name, run] of Object.entries(SECTIONS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(name);
  await run();
}
