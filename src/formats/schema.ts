import * as z from 'zod/mini';
import { InputError, quote } from './input-error';

// Compiled checks would need `eval`, which the content security policy forbids.
z.config({ jitless: true });

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

function causeOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'this is missing';
      return `expected ${TYPE_NAMES[issue.expected] ?? 'an object'}, found ${quote(issue.input)}`;
    case 'invalid_value':
      if (issue.input === undefined) return 'this is missing';
      return `expected ${issue.values.map(quote).join(' or ')}, found ${quote(issue.input)}`;
    case 'unrecognized_keys':
      return `unknown property ${quote(issue.keys[0])}`;
    case 'too_big':
      return `past the limit of ${issue.maximum}`;
    case 'too_small':
      return issue.origin === 'number'
        ? `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`
        : 'this is empty';
    default:
      return issue.code === 'custom' ? issue.message : `${quote(issue.input)} is not allowed here`;
  }
}

/** Checks a value against a schema, and names the place and cause of the first thing wrong with it. */
export function check<Schema extends z.ZodMiniType>(schema: Schema, value: unknown, place = ''): z.output<Schema> {
  const result = z.safeParse(schema, value, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  throw new InputError(`${place}${path}`.replace(/^\./, ''), causeOf(issue));
}

export const text = (longest: number) => z.string().check(z.maxLength(longest));

export const wholeNumber = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

/** A short name: an id, a group, a kind. */
export const label = text(120);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A thing with these properties and no others, so that a misspelt one is caught. */
export const thing = (shape: z.core.$ZodLooseShape = {}) => z.strictObject({ kind: z.string(), ...shape });

/** A property that is unset is left out, as it would be in a file. */
export const withoutBlanks = <Item extends object>(item: Item) =>
  Object.fromEntries(Object.entries(item).filter(([, value]) => value !== undefined)) as Item;
