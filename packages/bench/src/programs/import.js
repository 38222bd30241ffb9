import '@course/stdlib';
