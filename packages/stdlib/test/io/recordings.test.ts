import { replayRecordings } from '../../../../test/support/recordings.js';

replayRecordings('stdin');
replayRecordings('stdout');
