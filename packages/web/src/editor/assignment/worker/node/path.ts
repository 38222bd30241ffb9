export { path as default } from '@course/stdlib/worker';
