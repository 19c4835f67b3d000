import type { Collection } from '../collection';
import { boardName, classicDrawing, classicLevel, LEGEND } from './collection';
import { classic } from './game';
import { parseTextCollection } from './text';
import { makeSok } from './write';

/** Reads `.xsb`, `.sok`, `.txt` or `.slc`, by what is in it. */
export async function readClassicCollection(text: string): Promise<Collection> {
  const trimmed = text.trimStart();
  const isXml = /^<(\?xml|!|\w*:?SokobanLevels)/i.test(trimmed);
  const written = isXml ? (await import('./xml')).parseXmlCollection(trimmed) : parseTextCollection(text);
  return {
    ...written,
    game: classic,
    legend: LEGEND,
    levelOf: classicLevel,
    drawingOf: classicDrawing,
    boardName,
    write: (winsAt) => makeSok(written, winsAt),
  };
}
