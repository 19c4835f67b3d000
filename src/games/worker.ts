import { runFor, type Task } from '../solver/task';
import { JOBS, type Reply, type Request } from './jobs';
import { nextTask } from './next-task';

const TURN_MS = 12;

const wanted = new Set<number>();
const reply = (message: Reply) => self.postMessage(message);

self.onmessage = async ({ data: { id, job, question } }: MessageEvent<Request>) => {
  if (!job) {
    wanted.delete(id);
    return;
  }
  wanted.add(id);
  try {
    const task: Task<unknown> = await JOBS[job](question as never);
    while (wanted.has(id)) {
      const finished = runFor(task, TURN_MS);
      if (finished) return reply({ id, answer: finished.value });
      await nextTask();
    }
  } catch (error) {
    reply({ id, error: (error as Error).message });
  } finally {
    wanted.delete(id);
  }
};
