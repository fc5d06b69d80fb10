// Bare V8 lacks these, and TensorFlow.js reads them while it is being imported.
const quiet = (): void => {};
Object.assign(globalThis, {
  self: globalThis,
  console: { log: quiet, warn: quiet, error: quiet },
});

export {};
