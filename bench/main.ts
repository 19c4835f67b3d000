// npm run bench -- [SECTION...] [COLLECTION...] [FIRST-DATE] [--seconds S] [--cores N] [--peer COMMAND]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { isDate } from '../src/store/dates';
import { classic } from './classic';
import { sims } from './sims';
import type { Visit } from './site';
import { hinting, solver } from './solver';

const { positionals: args, values } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '1' },
    cores: { type: 'string', default: '1' },
    peer: { type: 'string' },
    'peer-starts': { type: 'string' },
    'peer-solved': { type: 'string' },
  },
});
const [starts, solved] = [values['peer-starts'], values['peer-solved']].map((text) =>
  text ? RegExp(text) : undefined,
);
const contest = {
  seconds: Number(values.seconds),
  cores: Number(values.cores),
  peer: values.peer ? { command: values.peer, starts, solved } : undefined,
};
/** The browser's driver is loaded only when needed, so that it is no part of the memory that `search` reports. */
const inBrowser = async (run: (visit: Visit) => Promise<void>) => (await import('./site')).withSite(run);
const SECTIONS: Record<string, () => unknown> = {
  // First, so that the memory it reports is its own.
  search: hinting,
  sims,
  solver,
  classic: () => classic(files, contest),
  shortening: async () => (await import('./shortening')).shortening(files),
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
const files = args.filter((arg) => !(arg in SECTIONS) && !isDate(arg));
const chosen = args.filter((arg) => arg in SECTIONS);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const [name, run] of Object.entries(SECTIONS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(name);
  await run();
}
