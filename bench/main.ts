// npm run bench -- [SECTION...] [COLLECTION...] [FIRST-DATE]
import { cpus } from 'node:os';
import { isDate } from '../src/store/dates';
import { classic } from './classic';
import { sims } from './sims';
import type { Visit } from './site';
import { hinting, solver } from './solver';

const args = process.argv.slice(2);
/** The browser's driver is loaded only when needed, so that it is no part of the memory that `search` reports. */
const inBrowser = async (run: (visit: Visit) => Promise<void>) => (await import('./site')).withSite(run);
const SECTIONS: Record<string, () => unknown> = {
  // First, so that the memory it reports is its own.
  search: hinting,
  sims,
  solver,
  classic: () => classic(args.filter((arg) => !(arg in SECTIONS) && !isDate(arg))),
  loading: async () => inBrowser((await import('./loading')).loading),
  'start-up': async () => inBrowser((await import('./start-up')).startUp),
  hints: async () => inBrowser((await import('./hints')).hints),
  suggestions: async () => inBrowser((await import('./suggestions')).suggestions),
  browser: async () => inBrowser((await import('./browser')).browser),
  frames: async () => inBrowser((await import('./frames')).frames),
  reactor: async () => inBrowser((await import('./reactor')).reactor),
  journeys: async () => inBrowser((await import('./journeys')).journeys),
  clips: async () => inBrowser((await import('./clips')).clips),
  dailies: async () => (await import('./dailies')).dailies(args.find(isDate)),
  'daily-room': async () => inBrowser((await import('./daily-room')).dailyRoom),
  map: async () => inBrowser((await import('./map')).map),
};
const chosen = args.filter((arg) => arg in SECTIONS);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const [name, run] of Object.entries(SECTIONS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(name);
  await run();
}
