import { AxeBuilder } from '@axe-core/playwright';
import type { Game } from './game';
import { expect } from './test';

export async function audit({ page }: Game, what: string) {
  // Legacy mode runs in the page itself, which is much quicker, and the game has no frames to miss.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const found = violations.map(({ id, impact, nodes }) => `${id} (${impact}): ${nodes[0].html}`);
  expect.soft(found, what).toEqual([]);
}
