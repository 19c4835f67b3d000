// Packs the modules named on the command line, or all of `sheets/`, into `built/`.
// With `--contact DIR` it also draws a labelled contact sheet of each, to look at.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import type { Sheet, Sheets } from './kit';
import { pack } from './pack';

const { values, positionals } = parseArgs({ options: { contact: { type: 'string' } }, allowPositionals: true });
const built = join(import.meta.dirname, 'built');
const everyModule = readdirSync(join(import.meta.dirname, 'sheets')).map((file) => parse(file).name);

async function drawContactSheet(sheet: Sheet, file: string) {
  const { Resvg } = await import('@resvg/resvg-js');
  const { svg, frames } = pack(sheet, 26);
  const labels = Object.entries(frames).map(
    ([name, [x, y, , , , down]]) => `<text x="${x}" y="${y + down + 13}" font-size="11">${name}</text>`,
  );
  const labelled = svg.replace(/<\/svg>$/, `${labels.join('')}</svg>`);
  writeFileSync(file, new Resvg(labelled, { background: '#b9ab94' }).render().asPng());
}

mkdirSync(built, { recursive: true });
for (const module of positionals.length > 0 ? positionals : everyModule) {
  const sheets: Sheets = (await import(`./sheets/${module}.ts`)).default;
  for (const [name, sheet] of Object.entries(sheets)) {
    const { svg, ...layout } = pack(sheet);
    writeFileSync(join(built, `${name}.svg`), svg);
    writeFileSync(join(built, `${name}.json`), JSON.stringify(layout));
    if (values.contact) await drawContactSheet(sheet, join(values.contact, `${name}.png`));
  }
}
