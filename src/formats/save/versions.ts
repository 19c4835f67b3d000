import { hashText } from '../../sim/random';
import type { RecordOf } from './records';

type Attempt = Omit<RecordOf<'attempt'>, 'at'>;

/** Whether every move of one attempt can be had from another, by undo or redo. */
export const isPartOf = (part: Attempt, whole: Attempt) =>
  part.log === '' || (part.fingerprint === whole.fingerprint && whole.log.startsWith(part.log));

/** An attempt set aside is named by its moves, so that the same one is never kept twice. */
export const asideId = (levelKey: string, { fingerprint, log }: Attempt) =>
  `${levelKey}/${hashText(fingerprint + log).toString(36)}`;

export const drawingHash = (level: Record<string, unknown>) => hashText(JSON.stringify(level)).toString(36);

/** Other versions of a draft have its id, a dot and their own drawing's hash. */
export const familyOf = (draftId: string) => draftId.split('.', 1)[0];
