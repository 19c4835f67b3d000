import { XMLParser, XMLValidator } from 'fast-xml-parser';
import * as z from 'zod/mini';
import { InputError } from '../../formats/input-error';
import { check } from '../../formats/schema';
import { refuseManyLevels, type WrittenCollection } from './collection';

const parser = new XMLParser({
  ignoreAttributes: (name) => name !== 'Id' && name !== 'Copyright',
  attributeNamePrefix: '',
  removeNSPrefix: true,
  trimValues: false,
  parseTagValue: false,
  htmlEntities: true,
  isArray: (name) => ['LevelCollection', 'Level', 'L'].includes(name),
});

const words = z.optional(z.string());
/** One that has markup in it is passed over. */
const remark = z.catch(words, undefined);
/** An element with no attributes or children is read as its white space. */
const element = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.pipe(
    z.transform((value) => (typeof value === 'string' ? {} : value)),
    z.object(shape),
  );

const level = element({ Id: words, Copyright: words, L: z._default(z.array(z.string()), []) });
const slc = z.object({
  SokobanLevels: z.optional(
    element({
      Title: words,
      Description: remark,
      Email: remark,
      Url: remark,
      LevelCollection: z._default(z.array(element({ Copyright: words, Level: z._default(z.array(level), []) })), []),
    }),
  ),
});

/** Reads `.slc`. */
export function parseXmlCollection(text: string): WrittenCollection {
  refuseManyLevels(text.split(/<Level[\s>]/).length - 1);
  if (/<SokobanLevels[^/>]*>/.test(text) && !text.includes('</SokobanLevels>')) {
    throw new InputError(`line ${text.trimEnd().split('\n').length}`, 'the XML is cut off');
  }
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    throw new InputError(
      `line ${verdict.err.line}`,
      `broken XML (${verdict.err.msg.replace(/\s+/g, ' ').slice(0, 120)})`,
    );
  let data: unknown;
  try {
    data = parser.parse(text);
  } catch (error) {
    throw new InputError(`broken XML (${(error as Error).message})`);
  }
  const { Title, Description, Email, Url, LevelCollection = [] } = check(slc, data).SokobanLevels ?? {};
  return {
    title: Title?.trim(),
    author: LevelCollection[0]?.Copyright,
    remarks: [Description, Email, Url].flatMap((text) => text?.match(/\S.*/g)?.map((line) => line.trimEnd()) ?? []),
    entries: LevelCollection.flatMap(({ Level }) => Level).map(({ Id, Copyright, L }) => ({
      title: Id,
      author: Copyright,
      rows: L.map((row) => row.replaceAll('\u00a0', ' ').trimEnd()),
    })),
  };
}
