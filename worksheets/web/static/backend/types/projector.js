// The calls of `web/calls/projector.py`.

/** @typedef {{}} ProjectorCalls */

export {};
