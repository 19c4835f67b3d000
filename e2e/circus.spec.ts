import { JOURNEYS } from './support/journeys';
import { expect, test } from './support/test';

test('treasures stand on the camp’s shelf, and the big top opens the show', async ({ game, page }) => {
  await game.visit('ending/circus');
  await expect(page.getByRole('heading', { name: 'No show tonight' })).toBeVisible();

  const [found, missing] = JOURNEYS;
  const record = { at: 1, landings: {}, ropes: {}, treasures: ['big-top', found.id], seen: [] };
  await game.store('muscleman/standing/castle', JSON.stringify({ save: 'muscleman', format: 2, record }));
  await page.reload();
  await game.visit('camp');
  await expect(page.getByRole('img', { name: /The camp at dusk.*The big top/ })).toBeVisible();
  await game.button('Rewards').click();
  await expect(page.locator(`[data-treasure="${found.id}"]`)).toHaveText(found.title);
  await expect(
    page.locator(`[data-treasure="${missing.id}"]`).getByRole('img', { name: 'Not found yet' }),
  ).toBeVisible();

  await page.getByRole('link', { name: 'See the show' }).click();
  const narration = page.locator('[data-scene=circus] [data-narration]');
  await expect(narration).toContainText('The big top is up');
  await expect(async () => {
    await game.button(/^Next/).click();
    await expect(narration).toContainText(`juggles: ${found.title},`, { timeout: 100 });
  }).toPass({ intervals: [0] });
  await game.button(/^Skip/).click();
  await expect(page.locator('.curtain .credits')).toBeVisible();
});
