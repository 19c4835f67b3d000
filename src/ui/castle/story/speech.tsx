import type { Moment } from '../../../presenter/story/performance';
import { type Beat, spriteOf } from '../../../presenter/story/script';

/** Everybody who has a line, and how far the top of each is above its cell. */
export const SPEAKERS: Record<string, { readonly name: string; readonly crown: number }> = {
  hero: { name: 'The strongman', crown: 0.2 },
  strongman: { name: 'The strongman', crown: 0.4 },
  pell: { name: 'Mrs Pell', crown: 0.4 },
  baron: { name: 'The Baron', crown: 0.15 },
  bather: { name: 'The Baron', crown: 0.05 },
  robot: { name: 'The robot', crown: -0.05 },
  ghost: { name: 'A ghost', crown: -0.2 },
  duck: { name: 'A duck', crown: -0.3 },
  portrait: { name: 'The portraits', crown: 0.1 },
  kettle: { name: 'The kettle', crown: 0.3 },
};

/** About 170 words a minute, and time to look at the speaker first. */
export const readingMs = ({ says }: Beat) => 1600 + 62 * says.length;

export const spoken = ({ sight, who, says }: Beat) => `${sight ?? ''} ${SPEAKERS[spriteOf(who)].name}: ${says}`.trim();

/** A line this short hides nobody, and so stays close to its speaker. */
const SHORT_LINE = 12;
/** How far down the far wall a longer one comes, to clear the heads of the back row. */
const FAR_WALL = 0.6;

/**
 * A line, over the far wall or the near one, with a tail to whoever says it. A screen reader hears it from the scene's
 * narration.
 */
export function Bubble({ line: { who, says, at }, rows }: { line: NonNullable<Moment['line']>; rows: number }) {
  const { name, crown } = SPEAKERS[spriteOf(who)];
  const [x, y] = at;
  const isShort = says.length <= SHORT_LINE;
  const style = {
    '--x': x + 0.5,
    '--head': y - crown,
    '--far': isShort ? y - crown : Math.min(y - crown, FAR_WALL),
    '--foot': y + 0.95,
    '--near': Math.max(y + 0.95, rows - 1.1),
  };
  return (
    <div
      class={`speech ${spriteOf(who)} ${!isShort && y + 0.3 > rows / 2 ? 'near' : ''}`}
      style={style}
      aria-hidden="true"
    >
      <p>
        <b>{name}</b>
        {says}
      </p>
      <svg viewBox="0 0 2 1" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0L1 1L2 0" />
      </svg>
    </div>
  );
}
