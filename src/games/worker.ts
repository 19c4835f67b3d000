import { runFor, type Task } from '../solver/task';
import { JOBS, type Reply, type Request } from './jobs';

const TURN_MS = 12;

const wanted = new Set<number>();
const reply = (message: Reply) => self.postMessage(message);

/** Lets messages in. A timer would do, but browsers hold those back for 4 ms. */
function letMessagesIn() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
  });
}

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
      await letMessagesIn();
    }
  } catch (error) {
    reply({ id, error: (error as Error).message });
  } finally {
    wanted.delete(id);
  }
};
