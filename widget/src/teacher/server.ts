import { InputError } from "../../../sdk/src/core";
import { type Call, request, requestJson, ServerError } from "../common/bearer";
import { text } from "./text";

/** A large class's reports, and a slow LMS's roster, take a while. */
const TIMEOUT = 60_000;
let session = "";

/** A request that failed. The message is fit to show. */
export class RequestFailure extends InputError {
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

export function call<Reply>(method: string, path: string, content?: unknown): Promise<Reply> {
  return requestJson<Reply>(`/teacher/${path}`, signed({ method, content })).catch(explain);
}

export async function download(path: string): Promise<Blob> {
  const response = await request(`/teacher/${path}`, signed({})).catch(explain);
  return response.blob().catch(() => explain(new ServerError("offline")));
}

function signed(call: Omit<Call, "token">): Call {
  return { ...call, token: session, timeout: TIMEOUT };
}

function explain({ kind, status, message }: ServerError): never {
  const refusal = status === 401 ? text.sessionEnded : message || text.trouble;
  throw new RequestFailure(kind === "refusal" ? refusal : text[kind], status);
}
