import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { InputError } from './input-error';

/** Reads JSON as people save it, comments and trailing commas too, and says where it breaks. */
export function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  let data: unknown;
  try {
    data = parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw new InputError('the JSON is nested too deeply');
  }
  if (errors.length === 0) return data;
  const [{ offset, length, error }] = errors;
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const code = printParseErrorCode(error);
  const isCutOff = offset + length >= text.trimEnd().length && /Close|UnexpectedEnd|Value|Colon|Name|Symbol/.test(code);
  const cause = isCutOff ? 'the JSON is cut off' : `broken JSON (${code.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase()})`;
  throw new InputError(`line ${lines.length}, column ${lines[lines.length - 1].length + 1}`, cause);
}
