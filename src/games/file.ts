import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isUtf8 from 'isutf8';
import { InputError } from '../formats/input-error';
import { parseJson } from '../formats/json';
import { refuseLargeFile } from '../formats/limits';
import type { Collection } from './collection';
import type { Level } from './game';
import { openDrawing } from './level';
import { isPackData, openPack, type Pack } from './pack';
import { readCollection } from './registry';

/** What a file, a drop or a paste turned out to hold. The level is as drawn, and may not be playable. */
export type Contents = { readonly level: Level } | { readonly pack: Pack } | { readonly collection: Collection };

/** A byte order mark decides, as in a browser. XML's own declaration is not asked: it outlives a change of encoding. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');

export async function readContents(text: string, name = ''): Promise<Contents> {
  refuseLargeFile(text.length);
  const trimmed = text.trimStart();
  if (trimmed === '') throw new InputError('the file is empty, so there is no level in it');
  if (text.includes('\0'))
    throw new InputError('this is not text that can be read; if it holds levels, save it again as UTF-8');
  if (trimmed.startsWith('{') || /\.json$/i.test(name)) {
    const data = parseJson(text);
    return isPackData(data) ? { pack: await openPack(data) } : { level: await openDrawing(data) };
  }
  const collection = await readCollection(text);
  if (collection.entries.length === 0) throw new InputError('there is no level in it');
  return { collection };
}
