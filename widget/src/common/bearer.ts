/** Requests to the LTI tool, with a session's token. */

const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 60_000;

export class ServerError extends Error {
  /**
   * `offline` had no answer, and `trouble` one that may not last, from the tool or from something
   * in front of it. Only a `refusal` has a message that is fit to show.
   */
  constructor(
    readonly kind: "offline" | "trouble" | "refusal",
    readonly status?: number,
    message = "",
  ) {
    super(message);
  }
}

export interface Call {
  token: string;
  method?: string;
  /** A Blob goes as it is, and anything else as JSON. */
  content?: unknown;
  timeout?: number;
}

export async function request(path: string, call: Call): Promise<Response> {
  const { token, content, method = content === undefined ? "GET" : "POST" } = call;
  const isFile = content instanceof Blob;
  const response = await fetch(path, {
    method,
    headers: {
      Authorization: `Bearer ${token}`,
      "Content-Type": isFile ? content.type : "application/json",
    },
    body: isFile ? content : JSON.stringify(content),
    signal: AbortSignal.timeout(call.timeout ?? (isFile ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS)),
  }).catch(() => {
    throw new ServerError("offline");
  });
  if (response.ok) return response;
  const { status } = response;
  const said: string | undefined = (await response.json().catch(() => null))?.error;
  // A proxy says "too large" in a page of its own, and would say it for ever.
  const isRefusal = status === 413 || (said && status < 500 && status !== 429);
  throw new ServerError(isRefusal ? "refusal" : "trouble", status, said ?? response.statusText);
}

export async function requestJson<Reply>(path: string, call: Call): Promise<Reply> {
  const response = await request(path, call);
  // A captive portal or a maintenance page may answer with status 200.
  return response.json().catch(() => {
    throw new ServerError("trouble", response.status);
  });
}
