import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Game } from './game';
import { castleRoom } from './levels';

export interface Journey {
  readonly id: string;
  readonly title: string;
  readonly nudge: string;
  readonly solution: string;
}

const FOLDER = 'levels/castle';
const ROOMS = readdirSync(FOLDER).map((file) => file.replace('.json', ''));

/** Shortest route first. */
export const JOURNEYS = ROOMS.flatMap((id) => Object.values(castleRoom(id).legend ?? {}).flat())
  .filter((thing) => thing.kind === 'treasure')
  .map((thing) => thing as unknown as Journey)
  .sort((a, b) => a.solution.length - b.solution.length);

function crossingIn({ solution }: Journey) {
  const command = ['bin/muscleman.js', 'replay', FOLDER, '--moves', solution, '--json'];
  const { landings, ropes } = JSON.parse(execFileSync('node', command, { encoding: 'utf8' }));
  if (Object.keys(landings).length > 0) return 'hole';
  return ropes.length > 0 ? 'rope' : 'ramp';
}

/** The shortest journey that goes by a crossing, and has no need of the reactor or Reset. */
export function journeyBy(crossing: 'ramp' | 'hole' | 'rope'): Journey {
  const journey = JOURNEYS.find((each) => !/\[(power|reset)\]/.test(each.solution) && crossingIn(each) === crossing);
  if (!journey) throw new Error(`No journey goes by a ${crossing}.`);
  return journey;
}

export const recordText = (fields: object) =>
  JSON.stringify({ save: 'muscleman', format: 2, record: { at: 1, ...fields } });

/** Gives the save every room as solved, which a stored route takes for granted. */
export async function solveEveryRoom(game: Game) {
  await game.visit();
  const solved = recordText({ solved: true });
  await Promise.all(ROOMS.map((id) => game.store(`muscleman/result/castle/${id}`, solved)));
  // So many wins would bring a warning about storage, over the board.
  await game.store('muscleman/told/clearing', recordText({}));
  await game.visit();
}

interface Traveller {
  move?(letter: string): Promise<unknown>;
  /** Hears of each arrival by stairs: the room that he left, and the moves that he made there. */
  afterStairs?(left: { level: string; moves: number }): Promise<unknown>;
}

/** Plays a route: each `[ID]` by its address, and each letter as a move. */
export async function follow(game: Game, route: string, traveller: Traveller = {}) {
  const { move = (letter) => game.play(letter), afterStairs } = traveller;
  for (const [word, room] of route.matchAll(/\[(.*?)\]|\S/g)) {
    if (room) {
      await game.enter(`castle/${room}`);
      continue;
    }
    const board = await game.board.evaluateHandle((element) => element);
    await move(word);
    const { status, level = '', moves } = await board.evaluate(({ dataset }) => ({ ...dataset }));
    if (status === 'playing') continue;
    await expect(async () => {
      if (await game.button('Onward').isVisible()) await game.button('Onward').click();
      expect(await board.evaluate(({ isConnected }) => isConnected)).toBe(false);
    }).toPass();
    await game.shows({ status: 'playing', moves: 0 });
    await afterStairs?.({ level, moves: Number(moves) });
  }
}
