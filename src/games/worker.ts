import { doJobs } from './do-jobs';

const take = doJobs((reply) => self.postMessage(reply));
self.onmessage = ({ data }) => take(data);
