/** Starts a module Worker from any origin. A Worker's own address must be the page's origin. */
export function spawnWorker(script: URL): Worker {
  if (script.origin === location.origin) return new Worker(script, { type: "module" });
  const source = new Blob([`import ${JSON.stringify(script.href)};`], { type: "text/javascript" });
  const address = URL.createObjectURL(source);
  const worker = new Worker(address, { type: "module" });
  URL.revokeObjectURL(address);
  return worker;
}
