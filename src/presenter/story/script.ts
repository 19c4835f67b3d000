// A scene of the story, as data. Places are cells, and may lie between them.
import type { Point } from '../../sim/grid';

/** Whoever the room's own rules move. Everybody else is in the cast. */
export const HERO = 'hero';

export type Gait = 'walk' | 'run' | 'leap' | 'glide';
export type Trick = 'hop' | 'shake' | 'topple' | 'appear' | 'vanish';

/** Something that happens. `after` holds it back by so many milliseconds. */
export type Cue = { readonly after?: number } & (
  | { readonly moves: string }
  | { readonly sound: string; readonly bank?: string }
  | { readonly lights: boolean }
  | { readonly who: string; readonly pose: string }
  | { readonly who: string; readonly faces: 'left' | 'right' }
  | { readonly who: string; readonly does: Trick }
  /** Keeps a ring of props going round, through whatever follows. */
  | { readonly who: string; readonly juggles: readonly string[] }
  /** One who is off the stage fades in on the way, and one who `exits` fades out. */
  | { readonly who: string; readonly to: Point; readonly by?: Gait; readonly exits?: boolean }
);

/** Some action, and then a line. */
export interface Beat {
  /** One after another; those in an inner list, together. */
  readonly action?: readonly (Cue | readonly Cue[])[];
  /** The action in words, for whoever cannot see it. */
  readonly sight?: string;
  readonly who: string;
  readonly pose?: string;
  readonly says: string;
}

export interface Role {
  readonly at: Point;
  readonly pose?: string;
  readonly faces?: 'left' | 'right';
  readonly isOff?: boolean;
  readonly size?: number;
  /** Puts it in front of, or behind, what is this many rows away. */
  readonly depth?: number;
}

export interface Script {
  readonly title: string;
  /** The sprite that stands for it in a list. */
  readonly emblem: string;
  /** The room, as a level file would have it. */
  readonly floor: number;
  readonly map: readonly string[];
  readonly legend?: Readonly<Record<string, unknown>>;
  readonly isPowered?: boolean;
  readonly isDark?: boolean;
  /** Leaves the room's own hero undrawn, for one of the cast to stand in. */
  readonly hasStandIn?: boolean;
  readonly music?: string;
  /** Any sheets that its cast is on, besides the usual ones. */
  readonly sheets?: readonly string[];
  /** By the names of their sprites, with a number after any that there are several of. */
  readonly cast: Readonly<Record<string, Role>>;
  readonly beats: readonly Beat[];
}

export const spriteOf = (who: string) => who.replace(/\d+$/, '');
