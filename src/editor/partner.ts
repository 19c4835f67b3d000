import { useState } from 'preact/hooks';
import { levelData } from '../formats/write-level';
import type { Level } from '../games/game';
import { faultsOf } from '../games/level';
import type { Wish } from '../games/suggestions';
import { useLoaded, useStore } from '../ui/kit/hooks';
import type { GameEditor } from './game-editor';
import { printOf } from './proofs';

type Asked = Omit<Wish, 'palette'>;

/** What the author has asked the solver, and its answers. An edit that changes how the level plays cancels both. */
export function usePartner(level: Level, { palette }: GameEditor) {
  const { solver } = useStore();
  const howItPlays = `${printOf(level)} ${level.details.teaches}`;
  const [asked, setAsked] = useState<{ wish: Asked; of: string }>();
  const [mechanic, chooseMechanic] = useState('');
  const wish = asked?.of === howItPlays ? asked.wish : undefined;
  const ideas = useLoaded(wish, async (signal) =>
    wish ? solver.ask('suggestions', { level: levelData(level), palette, ...wish }, signal) : undefined,
  );
  const wayRound = useLoaded(mechanic && `${mechanic} ${howItPlays}`, async (signal) =>
    mechanic && faultsOf(level).length === 0
      ? solver.ask('wayRound', { level: levelData(level), mechanic }, signal)
      : undefined,
  );
  /** With no wish, it stops looking. */
  const ask = (next?: Asked) => setAsked(next && { wish: next, of: howItPlays });
  const isLooking = wish !== undefined && !ideas.isDone;
  return { isLooking, wish, ask, ideas, mechanic, chooseMechanic, wayRound };
}

export type Partner = ReturnType<typeof usePartner>;
