import type { ComponentChildren } from 'preact';
import { useLoaded } from './hooks';
import { Loading, Trouble } from './page';

interface Props<Value> {
  load(signal: AbortSignal): Promise<Value>;
  children(value: Value): ComponentChildren;
  readonly back?: string;
  readonly words?: string;
}

/** Shows a screen once what it needs has loaded, or what went wrong. It loads once: give it a `key` to load again. */
export function Awaiting<Value>({ load, children, back, words }: Props<Value>) {
  const { value, error, isDone } = useLoaded('once', load);
  if (error) return <Trouble error={error} back={back} />;
  return isDone ? children(value as Value) : <Loading words={words} />;
}
