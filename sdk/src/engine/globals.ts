// Bare V8 lacks these, and TensorFlow.js reads them while it is being imported.
const bytes = Uint8Array as unknown as { fromBase64(text: string): Uint8Array };
const quiet = (): void => {};
Object.assign(globalThis, {
  self: globalThis,
  atob: (text: string): string => String.fromCharCode(...bytes.fromBase64(text)),
  console: { log: quiet, warn: quiet, error: quiet },
});

export {};
