import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { castleRoom, FIRST, SECOND } from '../e2e/support/levels';
import { median, report } from './measure';
import { classicAddress, importSave, PAUSED_MOVES, progress } from './saves';
import { milestone, type Visit } from './site';

const COUNTS = { wins: 60_000, attempts: 20_000, drafts: 3000 };
const STARTS = 7;

const DESTINATIONS = [
  ['the first room playable', FIRST.address, 'readyAt'],
  ['the title’s Continue', '', 'continueAt'],
] as const;

/** A save that lost records on the way in would start sooner than it should. */
const expectWhole = (visit: Visit, profile: string) =>
  visit(async (game) => {
    await game.enter(classicAddress(COUNTS.attempts - 1));
    await game.shows({ moves: PAUSED_MOVES });
    await game.enter(`editor/bench${COUNTS.drafts - 1}`);
    await game.hasSolved(SECOND.id);
  }, profile);

/** Each start is a new browser process on a profile kept on disk, and the two saves take turns. */
export async function startUp(visit: Visit) {
  const folder = mkdtempSync(join(tmpdir(), 'muscleman-bench-'));
  const [fresh, large] = [join(folder, 'fresh'), join(folder, 'large')];
  try {
    const records = {
      ...progress(castleRoom(SECOND.id), COUNTS),
      [`result/${SECOND.address}`]: { at: 1, solved: true },
    };
    await visit((game) => importSave(game, records), large);
    await expectWhole(visit, large);
    // Having been in a room gives the title its Continue, and puts the same files in both caches.
    for (const profile of [fresh, large]) {
      await visit(async (game) => {
        await game.enter(FIRST.address);
        await game.play(FIRST.solution[0]);
        await game.visit();
      }, profile);
    }
    for (const [name, address, moment] of DESTINATIONS) {
      const times = new Map([fresh, large].map((profile) => [profile, [] as number[]]));
      for (let count = 0; count < STARTS; count++) {
        for (const [profile, samples] of times) {
          await visit(async ({ page }) => {
            await page.goto(`./#/${address}`, { waitUntil: 'commit' });
            samples.push(await milestone(page, moment));
          }, profile);
        }
      }
      const [withFresh, withLarge] = [...times.values()].map(median);
      report(`Navigation to ${name}, new save, median of ${STARTS}`, withFresh, 'ms');
      report('  with 60,000 wins, 20,000 paused attempts and 3,000 drafts', withLarge, 'ms');
      report('  which takes', withLarge / withFresh, 'times', { most: 2 });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
