// Node's start-up alone.
