import { systemReason } from './system';

/** Something for the user to see. A line of `progress` stands until the next message. */
export interface Output {
  readonly kind: 'result' | 'complaint' | 'progress';
  readonly text: string;
}

/** What a shell reports of a program whose reader has gone. */
const CLOSED_PIPE = 141;

let showsProgress = false;

/** Keeps text from a file to one line, and from giving orders to the terminal. */
export const oneLine = (text: string) => text.replace(/\p{Cc}+/gu, ' ');

export function show({ kind, text }: Output) {
  if (showsProgress) process.stderr.write('\r\x1b[K');
  showsProgress = kind === 'progress' && process.stderr.isTTY;
  if (kind === 'result') process.stdout.write(`${text}\n`);
  else if (kind === 'complaint') process.stderr.write(`muscleman: ${oneLine(text)}\n`);
  else if (showsProgress) process.stderr.write(oneLine(text));
}

/** Work whose results reach no one is neither worth finishing nor a success. */
export function exitWhenOutputFails() {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(CLOSED_PIPE);
    show({ kind: 'complaint', text: `standard output: ${systemReason(error) ?? error.message}` });
    process.exit(2);
  });
}
