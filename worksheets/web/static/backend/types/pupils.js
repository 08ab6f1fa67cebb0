// The calls of `web/calls/pupils.py`.

/** @typedef {{}} PupilCalls */

export {};
