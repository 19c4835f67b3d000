import { readFile } from 'node:fs/promises';
import type { Cell, Game } from './support/game';
import { MOAT } from './support/levels';
import { expect, test } from './support/test';

async function paint(game: Game, brush: string, from: Cell, to = from) {
  const { mouse } = game.page;
  await game.button(brush).click();
  const [start, end] = [await game.pointAt(from), await game.pointAt(to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y);
  await mouse.up();
}

const hasVerdict = ({ page }: Game, words: string | RegExp) =>
  expect(page.getByRole('region', { name: 'Verdict' })).toContainText(words);

/** Wins the draft in a playtest, and then from its link as somebody else. */
async function playtestAndShare(author: Game, stranger: Game, solution: string) {
  await author.press('KeyP');
  await author.shows({ level: 'playtest' });
  await author.win(solution);
  await author.press('KeyP');
  await expect(author.button('Undo'), 'the history of edits is intact').toBeEnabled();
  await author.reload();

  await stranger.page.goto(await author.copy('Share'));
  await stranger.button('Play').click();
  await stranger.shows({ status: 'playing' });
  await stranger.win(solution);
  expect(await stranger.stored(), 'a link leaves no trace').toEqual({});
}

test('a castle room is drawn, judged, playtested and shared', async ({ game, stranger }) => {
  await game.enter('editor');
  await hasVerdict(game, 'Solvable in 10 moves');
  await paint(game, 'Water', [4, 1], [4, 5]);
  await hasVerdict(game, 'Proved unsolvable');
  await paint(game, 'Weight', [3, 1]);
  await hasVerdict(game, /Solvable in 10 moves.*Needs:.*bridge/);
  await game.press('KeyZ');
  await hasVerdict(game, 'Proved unsolvable');
  await game.press('KeyY');
  await playtestAndShare(game, stranger, 'rrrrrrdddd');
  await hasVerdict(game, /Needs:.*bridge/);
});

test('a reactor level is drawn, judged, playtested and shared', async ({ game, page, stranger }) => {
  await game.visit('editor/levels');
  await game.button('New reactor level').click();
  await paint(game, 'Water line', [1, 5], [7, 5]);
  await hasVerdict(game, 'Proved unsolvable');
  await paint(game, 'Source', [1, 5]);
  await hasVerdict(game, 'Solvable in 0 pulses');
  await paint(game, 'Valve', [4, 5]);
  await page.getByLabel('Open', { exact: true }).uncheck();
  await hasVerdict(game, 'Solvable in 1 pulse');
  await playtestAndShare(game, stranger, 'ddddrrrwrrra');
});

test('a draft with no player is kept, and its saved file opens again', async ({ game, page }) => {
  await game.enter('editor');
  await paint(game, 'Wall', [1, 1]);
  await hasVerdict(game, 'Not playable yet');
  await game.reload();
  await hasVerdict(game, 'Not playable yet');
  const download = page.waitForEvent('download');
  await game.button('Save as a file').click();
  await game.offer(await readFile(await (await download).path(), 'utf8'), 'level.json');
  await hasVerdict(game, 'Not playable yet');
});

test('a deleted level can be had back', async ({ game }) => {
  await game.visit('editor');
  await game.open({ ...MOAT, title: 'Moat' });
  await game.button('My levels').click();
  await game.button('Delete Moat').click();
  await expect(game.heading('Moat')).toBeHidden();
  await game.button('Undo').click();
  await expect(game.heading('Moat')).toBeVisible();
});
