import { makeLurd } from '../../formats/classic/lurd';
import type { Level } from '../../formats/game';
import { parseMoves } from '../../formats/moves';
import { levelData } from '../../formats/write-level';
import type { Puzzle } from '../../sim/puzzle';
import { addDraft } from '../../store/drafts';
import { go, urlOf } from '../../store/route';
import { copy } from '../kit/files';

export async function shareLevel(level: Level, replay?: string) {
  const { makeLink } = await import('../../formats/link');
  await copy(urlOf(`link/${makeLink({ level: levelData(level), replay })}`), replay ? 'Replay link' : 'Link');
}

export async function copyLurd(puzzle: Puzzle, letters: string) {
  await copy(makeLurd(puzzle, parseMoves(puzzle, letters)), 'LURD');
}

export const editCopy = (level: Level) => go(`editor/${addDraft(levelData(level))}`);
