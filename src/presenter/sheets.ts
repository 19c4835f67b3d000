import type { Point } from '../sim/grid';

/** Where a sprite is on its sheet, then its own box, in units of a hundredth of a cell. */
export type SpriteBox = readonly [x: number, y: number, left: number, top: number, width: number, height: number];

export interface SheetLayout {
  readonly url: string;
  readonly width: number;
  readonly height: number;
  readonly frames: Readonly<Record<string, SpriteBox>>;
  readonly pins: Readonly<Record<string, readonly Point[]>>;
}

const urls = import.meta.glob<string>('../../assets/art/built/*.{svg,json}', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

const urlOf = (file: string) => urls[`../../assets/art/built/${file}`];

/** Remembers each result, but not a failure, so that a failed asset can be asked for again. */
export function loadOnce<Value>(load: (name: string) => Promise<Value>) {
  const loading = new Map<string, Promise<Value>>();
  return (name: string) => {
    const result = loading.get(name) ?? load(name);
    loading.set(name, result);
    result.catch(() => loading.delete(name));
    return result;
  };
}

export const loadLayout = loadOnce(async (name): Promise<SheetLayout> => {
  const response = await fetch(urlOf(`${name}.json`));
  return { ...(await response.json()), url: urlOf(`${name}.svg`) };
});

export const loadImage = loadOnce(async (name) => {
  const image = new Image();
  image.src = urlOf(`${name}.svg`);
  await image.decode();
  return image;
});
