import { runFor, type Task } from '../solver/task';
import { JOBS, type Reply, type Request } from './jobs';
import { nextTask } from './next-task';

const TURN_MS = 12;
const TURNS_A_REPORT = 20;

/** What a worker does with each request. Jobs take turns, so that a short one never waits for a long one. */
export function doJobs(reply: (message: Reply) => void) {
  const wanted = new Set<number>();
  return async ({ id, job, question }: Request) => {
    if (!job) {
      wanted.delete(id);
      return;
    }
    wanted.add(id);
    try {
      const task: Task<unknown> = await JOBS[job](question as never);
      let positions = 0;
      const count = (more: number) => {
        positions += more;
      };
      for (let turn = 1; wanted.has(id); turn++) {
        const finished = runFor(task, TURN_MS, count);
        if (finished) return reply({ id, answer: finished.value });
        if (turn % TURNS_A_REPORT === 0) {
          reply({ id, positions });
          positions = 0;
        }
        await nextTask();
      }
    } catch (error) {
      reply({ id, error: (error as Error).message });
    } finally {
      wanted.delete(id);
    }
  };
}
