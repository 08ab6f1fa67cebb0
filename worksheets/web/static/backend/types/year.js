// The calls of `web/calls/year.py`.

/** @typedef {{}} YearCalls */

export {};
