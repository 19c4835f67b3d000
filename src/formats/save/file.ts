import { InputError } from '../input-error';
import { isRecord } from '../schema';
import { checkFormat1, type OldEntry, upgradeFormat1 } from './format-1';
import { checkRecord, type Entry, RECORDS } from './records';

const SAVE_FORMAT = 2;
export const MAX_SAVE_BYTES = 200_000_000;

export class NewerSaveError extends InputError {}

/** What a stored text holds, checked, and still in the format that it was written in. */
export interface Contents {
  readonly current: readonly Entry[];
  readonly format1: readonly OldEntry[];
}

function unwrap(text: string): Record<string, unknown> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError(
      text.includes('"muscleman"') ? 'this save is damaged or cut off' : 'this is not a Muscleman save',
    );
  }
  if (!isRecord(data) || data.save !== 'muscleman' || typeof data.format !== 'number')
    throw new InputError('this is not a Muscleman save');
  if (data.format > SAVE_FORMAT)
    throw new NewerSaveError(`this save is from a newer version of the game (format ${data.format})`);
  return data;
}

/** Reads a whole save, or a single record, which is known by the `name` that it was stored under. */
export function readSaveText(text: string, name?: string): Contents {
  const { format, record, records = name !== undefined && { [name]: record } } = unwrap(text);
  if (!isRecord(records)) throw new InputError('this save is damaged', 'it has no records');
  const values = Object.entries(records);
  try {
    return format === SAVE_FORMAT
      ? { current: values.map(([name, value]) => [name, checkRecord(RECORDS, name, value)]), format1: [] }
      : { current: [], format1: values.map(([name, value]) => checkFormat1(name, value)) };
  } catch (error) {
    throw new InputError('this save is damaged', (error as Error).message);
  }
}

/** The records of some texts, all in today's format. */
export const entriesIn = (contents: readonly Contents[]): Entry[] => [
  ...upgradeFormat1(contents.flatMap(({ format1 }) => format1)),
  ...contents.flatMap(({ current }) => current),
];

export const parseSave = (text: string) => entriesIn([readSaveText(text)]);

const wrap = (body: object) => JSON.stringify({ save: 'muscleman', format: SAVE_FORMAT, ...body });

export const makeSave = (entries: Iterable<Entry>) => wrap({ records: Object.fromEntries(entries) });

export const makeRecordText = (record: Entry[1]) => wrap({ record });
