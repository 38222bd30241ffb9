import { replayRecordings } from '../../../../test/support/recordings.js';

replayRecordings('stdin');
replayRecordings('stdout');
replayRecordings('in-statics');
replayRecordings('text-and-sound-editions');
