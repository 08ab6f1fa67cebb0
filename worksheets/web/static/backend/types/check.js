// The calls of `web/calls/check.py`.

/** @typedef {{}} CheckCalls */

export {};
