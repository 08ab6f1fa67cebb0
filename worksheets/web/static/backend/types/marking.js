// The calls of `web/calls/marking.py`.

/** @typedef {{}} MarkingCalls */

export {};
