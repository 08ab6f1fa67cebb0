// The calls of `web/calls/progress.py`.

/** @typedef {{}} ProgressCalls */

export {};
