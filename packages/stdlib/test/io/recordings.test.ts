import { replayRecordings } from '../support/recordings.js';

replayRecordings('stdin');
replayRecordings('stdout');
