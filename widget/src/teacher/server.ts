import { InputError } from "../../../sdk/src/core";
import { text } from "./text";

const TIMEOUT = 60_000;
let session = "";

/** A request that failed. The message is fit to show. */
export class ServerError extends InputError {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export function useSession(token: string): void {
  session = token;
}

export function currentSession(): string {
  return session;
}

/** Sends a Blob as it is, and anything else as JSON. */
export async function request(method: string, path: string, content?: unknown): Promise<Response> {
  const isFile = content instanceof Blob;
  const response = await fetch(`/teacher/${path}`, {
    method,
    headers: {
      Authorization: `Bearer ${session}`,
      "Content-Type": isFile ? content.type : "application/json",
    },
    body: isFile ? content : JSON.stringify(content),
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(() => {
    throw new ServerError(text.offline);
  });
  if (response.ok) return response;
  if (response.status === 401) throw new ServerError(text.sessionEnded, 401);
  const { error } = await response.json().catch(() => ({ error: text.offline }));
  throw new ServerError(error, response.status);
}

export async function call<Reply>(method: string, path: string, content?: unknown): Promise<Reply> {
  return (await request(method, path, content)).json();
}
