// A thread that ends the program if stdlib-run is killed outright. The program's own thread may never look up.
import { workerData as parent } from 'node:worker_threads';

setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGKILL'), 500);
