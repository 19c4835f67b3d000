export type Amounts = Readonly<Record<string, number>>;

export interface Resource {
  readonly id: string;
  readonly name: string;
  readonly start: number;
}

export interface Chore {
  readonly id: string;
  readonly name: string;
  readonly seconds: number;
  readonly costs: Amounts;
  readonly yields: Amounts;
  readonly unlock: { readonly resources: Amounts; readonly flags: readonly string[] };
  readonly sets: readonly string[];
  readonly once: boolean;
}

export interface Content {
  readonly resources: readonly Resource[];
  readonly chores: ReadonlyMap<string, Chore>;
  /** The flag that earns the Loop switch. */
  readonly loopFlag: string;
}
