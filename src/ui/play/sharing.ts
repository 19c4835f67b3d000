import { makeLurd } from '../../formats/classic/lurd';
import type { Level } from '../../formats/game';
import { parseMoves } from '../../formats/moves';
import { levelData } from '../../formats/write-level';
import type { Puzzle } from '../../sim/puzzle';
import { addDraft } from '../../store/drafts';
import { notify } from '../../store/notices';
import { go, urlOf } from '../../store/route';
import { copy } from '../kit/clipboard';

export async function shareLevel(level: Level, replay?: string) {
  const link = import('../../formats/link').then(({ makeLink }) =>
    urlOf(`link/${makeLink({ level: levelData(level), replay })}`),
  );
  await copy(link, replay ? 'Replay link' : 'Link').catch(() =>
    notify('The link could not be made. Check your connection, reload, and try again.'),
  );
}

export async function copyLurd(puzzle: Puzzle, letters: string) {
  await copy(makeLurd(puzzle, parseMoves(puzzle, letters)), 'LURD');
}

export const editCopy = (level: Level) => go(`editor/${addDraft(levelData(level))}`);
