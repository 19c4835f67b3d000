import type { Moment } from '../../../presenter/story/performance';
import { type Beat, spriteOf } from '../../../presenter/story/script';

/** Everybody who has a line, and how far the top of each is above its cell. */
export const SPEAKERS: Record<string, { readonly name: string; readonly crown: number }> = {
  hero: { name: 'The strongman', crown: 0.2 },
  pell: { name: 'Mrs Pell', crown: 0.4 },
  baron: { name: 'The Baron', crown: 0.15 },
  bather: { name: 'The Baron', crown: 0.05 },
  robot: { name: 'The robot', crown: -0.05 },
  ghost: { name: 'A ghost', crown: -0.2 },
  duck: { name: 'A duck', crown: -0.1 },
  portrait: { name: 'The portraits', crown: 0.1 },
  kettle: { name: 'The kettle', crown: 0.3 },
};

/** About 170 words a minute, and time to look at the speaker first. */
export const readingMs = ({ says }: Beat) => 1600 + 62 * says.length;

export const spoken = ({ sight, who, says }: Beat) => `${sight ?? ''} ${SPEAKERS[spriteOf(who)].name}: ${says}`.trim();

/** A line, over whoever says it. A screen reader hears it from the scene's narration. */
export function Bubble({ line: { who, says, at } }: { line: NonNullable<Moment['line']> }) {
  const { name, crown } = SPEAKERS[spriteOf(who)];
  return (
    <div class={`speech ${spriteOf(who)}`} style={{ '--x': at[0] + 0.5, '--y': at[1] - crown }} aria-hidden="true">
      <p>
        <b>{name}</b>
        {says}
      </p>
    </div>
  );
}
