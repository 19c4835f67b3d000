import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { hashText } from '../sim/random';
import { InputError } from './input-error';
import dictionary from './link-dictionary.json';
import { isRecord } from './schema';

const LINK_FORMAT = 1;
export const MAX_UNPACKED_BYTES = 2_000_000;
/** Firefox opens no address of more than 2²⁰ characters. */
export const LONGEST_LINK = 1_000_000;
/** About where chat services cut a message off. */
export const LONGEST_CHAT_LINK = 2000;
/** Deflate expands at most about a thousandfold, so a chunk of this size cannot overshoot the limit by much. */
const CHUNK_BYTES = 512;

/** What most levels say, known to both ends so that a link need not carry it. Part of the format: it never changes. */
const DICTIONARY = strToU8(dictionary.join(''));

/** What a link carries: the data of a level file or a pack, and perhaps the moves of a finished attempt. */
export interface LinkContents {
  readonly level: unknown;
  readonly replay?: string;
}

const tooLarge = () => new InputError(`this link unpacks past the limit of ${MAX_UNPACKED_BYTES / 1e6} MB`);

const checksum = (body: string) => hashText(body).toString(36);

/** The part of an address after `#/link/`: format, packed contents and checksum, with dots between. */
export function makeLink(contents: LinkContents): string {
  const packed = deflateSync(strToU8(JSON.stringify(contents)), { level: 9, dictionary: DICTIONARY });
  const body = `${LINK_FORMAT}.${toBase64url(packed)}`;
  return `${body}.${checksum(body)}`;
}

/** As `makeLink`, but there is none for contents past the limits of links. Those travel as a file. */
export function linkWithinLimits(contents: LinkContents): string | undefined {
  if (strToU8(JSON.stringify(contents)).length > MAX_UNPACKED_BYTES) return undefined;
  const link = makeLink(contents);
  return link.length > LONGEST_LINK ? undefined : link;
}

/** What to say of a whole address, as it would be pasted, if a chat would cut it off. */
export const chatWarning = ({ length }: string) =>
  length > LONGEST_CHAT_LINK
    ? `At ${length.toLocaleString('en')} characters, the link is too long for most chats.`
    : undefined;

function unpack(base64: string): unknown {
  const packed = fromBase64url(base64);
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  const inflater = new Inflate({ dictionary: DICTIONARY }, (chunk, final) => {
    bytes += chunk.length;
    if (bytes > MAX_UNPACKED_BYTES) throw tooLarge();
    text += decoder.decode(chunk, { stream: !final });
  });
  for (let from = 0; from < packed.length; from += CHUNK_BYTES) {
    inflater.push(packed.subarray(from, from + CHUNK_BYTES), from + CHUNK_BYTES >= packed.length);
  }
  return JSON.parse(text);
}

export function parseLink(link: string): LinkContents {
  // Packing never doubles a size, so this is known without reading it.
  if (link.length > 2 * MAX_UNPACKED_BYTES) throw tooLarge();
  const damaged = new InputError('this link is cut off or has been altered; ask for it again, and copy all of it');
  const [format, base64, sum, ...extra] = link.split('.');
  if (sum !== checksum(`${format}.${base64}`) || extra.length > 0) throw damaged;
  if (format !== `${LINK_FORMAT}`) throw new InputError('this link was made by a newer version of the game');
  let contents: unknown;
  try {
    contents = unpack(base64);
  } catch (error) {
    throw error instanceof InputError ? error : damaged;
  }
  if (!isRecord(contents)) throw damaged;
  return { level: contents.level, replay: typeof contents.replay === 'string' ? contents.replay : undefined };
}
