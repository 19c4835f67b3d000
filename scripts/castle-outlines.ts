import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';

const NAME = 'virtual:castle-outlines';
const SOURCE = fileURLToPath(new URL('../src/games/castle/all-outlines.ts', import.meta.url));

/** Outlines every room at build time, so that one room can name the others without fetching them. */
export const castleOutlines: Plugin = {
  name: 'castle-outlines',
  resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
  async load(id) {
    if (id !== `\0${NAME}`) return;
    const { module, dependencies } = await runnerImport<{ default: unknown }>(SOURCE);
    for (const file of dependencies) this.addWatchFile(file);
    return `export const OUTLINES = new Map(${JSON.stringify(module.default)});`;
  },
};
