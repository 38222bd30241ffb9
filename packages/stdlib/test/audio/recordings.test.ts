import { replayRecordings } from '../support/recordings.js';

replayRecordings('audio');
