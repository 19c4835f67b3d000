import type { ComponentType } from 'preact';
import { Awaiting } from './kit/awaiting';

/** A screen is given the rest of its address. */
export type ScreenComponent = ComponentType<{ path: string[] }>;

/** Fetches a screen's code when it is first opened. */
export const lazy =
  (load: () => Promise<ScreenComponent>): ScreenComponent =>
  ({ path }) => <Awaiting load={load}>{(Loaded) => <Loaded path={path} />}</Awaiting>;
