import { readFileSync } from 'node:fs';

export interface LevelFile {
  readonly format: number;
  readonly game: string;
  readonly map: readonly string[];
  readonly id?: string;
  readonly title?: string;
  readonly nudge?: string;
  readonly solution?: string;
  readonly secret?: string;
  readonly haul?: string;
  readonly legend?: Record<string, { kind?: string }>;
  readonly [field: string]: unknown;
}

export interface Chapter {
  readonly name: string;
  readonly levels: string[];
  readonly optional?: string[];
  readonly hidden?: string;
}

export const readJson = <Data>(path: string): Data =>
  JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'));

export const FLOORS = readJson<Chapter[]>('levels/castle.json');
export const GROUPS = readJson<Chapter[]>('levels/reactor.json');

export const castleRoom = (id: string) => readJson<LevelFile>(`levels/castle/${id}.json`);
export const reactorLevel = (id: string) => readJson<LevelFile>(`levels/reactor/${id}.json`);

export function stairsUpIn(id: string): [x: number, y: number] {
  const { map, legend = {} } = castleRoom(id);
  const [glyph] = Object.entries(legend).filter(([, thing]) => thing.kind === 'stairs-up')[0];
  const row = map.findIndex((line) => line.includes(glyph));
  return [map[row].indexOf(glyph), row];
}

const opening = (game: string, id: string) => {
  const { solution = '', title = '' } = readJson<LevelFile>(`levels/${game}/${id}.json`);
  return { id, address: `${game}/${id}`, solution, title };
};

export const [FIRST, SECOND] = FLOORS[0].levels.slice(0, 2).map((id) => opening('castle', id));
export const TUTORIAL = opening('reactor', GROUPS[0].levels[0]);

export const room = (map: string[], more: object = {}): LevelFile => ({ format: 1, game: 'castle', map, ...more });

export const CORRIDOR = room(['########', '#@....>#', '########'], { id: 'corridor', solution: 'rrrrr' });

/** The heavy box must bridge the water. Pushed against the far wall, it never can. */
export const MOAT = room(['######', '#....#', '#@H..#', '###~##', '###>##'], {
  id: 'moat',
  nudge: 'Heavy things make good bridges.',
  solution: 'rurddd',
});

/** The box is in the way, and can only be swung out of it, over the low wall. */
export const SWING = room(['###=###', '#@..$##', '####.>#', '#######'], { id: 'swing', solution: 'rrgqgrdr' });

/** Only the robot can cross the low wall to the socket, which opens the gate. */
export const PAIR = room(['#######', '#...###', '#@..D>#', '#===###', '#i.:###', '#######'], {
  id: 'pair',
  legend: { ':': { kind: 'socket' }, D: { kind: 'gate', opens: 'once-pressed' } },
  solution: 'oorrrrnno',
});

export const COLLECTION = `Title: Three Crates
Author: A. Porter

; 1
#####
#@$.#
#####

; 2
######
#@$$.#
######

; 3
######
#    #
#@$  #
#   .#
######
`;
