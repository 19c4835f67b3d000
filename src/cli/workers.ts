import { fork } from 'node:child_process';
import type { Reply } from '../games/jobs';
import { solverOn } from '../games/workers';

const MARK = 'MUSCLEMAN_WORKER';

export const isWorker = MARK in process.env;

/** Workers are processes, and not threads, so that one which runs out of memory takes no other with it. */
export const workerSolver = (cores: number) =>
  solverOn((onReply, onCrash) => {
    const worker = fork(process.argv[1], { env: { ...process.env, [MARK]: '1' }, stdio: 'ignore' });
    worker.on('message', (reply: Reply) => onReply(reply));
    worker.on('error', onCrash).on('exit', onCrash);
    return { send: (request) => worker.send(request), end: () => worker.kill() };
  }, cores);

export async function work() {
  process.on('disconnect', () => process.exit());
  const { doJobs } = await import('../games/do-jobs');
  process.on(
    'message',
    doJobs((reply) => process.send?.(reply)),
  );
}
