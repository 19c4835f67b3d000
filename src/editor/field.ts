import type { Kinded } from '../sim/grid';

/** A thing whose properties are reached by name. */
export type LooseThing = Kinded & { readonly [property: string]: unknown };

/** One property in a form. `usual` is what leaving it out means. */
export type Field = { readonly key: string; readonly label: string } & (
  | { readonly type: 'text' | 'prose'; readonly required?: boolean; readonly longest?: number }
  | { readonly type: 'number'; readonly least: number; readonly most: number }
  // A number from 1, which is chosen by its name.
  | { readonly type: 'ordinal'; readonly names: readonly string[] }
  | { readonly type: 'flag'; readonly usual?: boolean }
  | {
      readonly type: 'choice';
      readonly options: readonly string[];
      readonly labels?: ReadonlyMap<string, string>;
      readonly usual?: string;
    }
  | { readonly type: 'list' | 'contents'; readonly options: readonly string[] }
  | { readonly type: 'record'; readonly fields: readonly Field[] }
);
