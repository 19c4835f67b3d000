/**
 * Long work that pauses often, yielding how many positions it has looked at since it last did.
 * Tasks never read a clock, so what they find is the same on every machine; whoever runs one may stop it.
 */
export type Task<Result> = Generator<number, Result, void>;

export function* mapResult<From, To>(task: Task<From>, convert: (value: From) => To): Task<To> {
  return convert(yield* task);
}

/** Runs a task, adding its positions to a tally. */
export function* counted<Result>(task: Task<Result>, tally: { positions: number }): Task<Result> {
  for (;;) {
    const pause = task.next();
    if (pause.done) return pause.value;
    tally.positions += pause.value;
    yield pause.value;
  }
}

export function runToEnd<Result>(task: Task<Result>): Result {
  for (;;) {
    const pause = task.next();
    if (pause.done) return pause.value;
  }
}

/** Runs a task for up to `ms`. If it is not done by then, it can be resumed. */
export function runFor<Result>(
  task: Task<Result>,
  ms: number,
  onProgress?: (positions: number) => void,
): { value: Result } | undefined {
  const deadline = performance.now() + ms;
  do {
    const pause = task.next();
    if (pause.done) return { value: pause.value };
    onProgress?.(pause.value);
  } while (performance.now() < deadline);
  return undefined;
}
