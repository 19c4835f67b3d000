import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { Cell, Game } from './game';

export async function paint(game: Game, brush: string, from: Cell, to = from) {
  const { mouse } = game.page;
  await game.button(brush).click();
  const [start, end] = [await game.pointAt(from), await game.pointAt(to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 8 });
  await mouse.up();
}

export const hasVerdict = ({ page }: Game, words: string | RegExp) =>
  expect(page.getByRole('region', { name: 'Verdict' })).toContainText(words);

export async function save({ page }: Game) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  return readFile(await (await download).path(), 'utf8');
}
