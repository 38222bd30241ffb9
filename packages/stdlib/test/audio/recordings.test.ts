import { replayRecordings } from '../../../../test/support/recordings.js';

replayRecordings('audio');
replayRecordings('stereo');
