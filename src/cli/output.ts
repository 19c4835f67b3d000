/** Keeps text from a file to one line, and from giving orders to the terminal. */
export const oneLine = (text: string) => text.replace(/\p{Cc}+/gu, ' ');

export const say = (text: string) => console.log(oneLine(text));

export const sayJson = (value: object) => console.log(JSON.stringify(value));

const PROGRESS_EVERY_MS = 500;

/** A line on the terminal that counts positions during a long search. It is silent in a pipe. */
export function progressLine(label: string) {
  const started = performance.now();
  let shown = started;
  let positions = 0;
  const write = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  return {
    add(more: number) {
      positions += more;
      if (performance.now() - shown < PROGRESS_EVERY_MS) return;
      shown = performance.now();
      write(
        `${oneLine(label)}: ${positions.toLocaleString('en')} positions, ${((shown - started) / 1000).toFixed(1)} s`,
      );
    },
    clear: () => shown > started && write(''),
  };
}
