/** The steps of signing in and registering that must talk to the LMS's own page. */
import "./launch.css";

interface Storage {
  target: string;
  origin: string;
  key: string;
}

type Job =
  | ({ do: "store"; value: string; onward: string; otherwise: string } & Storage)
  | ({ do: "fetch" } & Storage)
  | { do: "retry" }
  | { do: "announce"; subject: string };

/** Canvas's mobile apps offer their storage and then never answer. */
const ANSWER_WAIT_MS = 1500;
const RETRY_MS = 2000;

const lms: Window = window.opener ?? parent;

/** Resolves with the platform's answer, or with null when it gives none. */
function ask(
  storage: Storage,
  subject: string,
  value?: string | null,
): Promise<{ value?: string } | null> {
  const { target, origin, key } = storage;
  const id = `${subject}-${key}`;
  return new Promise((resolve) => {
    setTimeout(() => resolve(null), ANSWER_WAIT_MS);
    addEventListener("message", ({ data, origin: sender }) => {
      if (sender !== origin || data?.subject !== `${subject}.response`) return;
      if (data.message_id === id) resolve(data.error ? null : data);
    });
    try {
      const frame = target === "_parent" ? lms : (lms as unknown as Record<string, Window>)[target];
      frame!.postMessage({ subject, message_id: id, key, value }, origin);
    } catch {
      resolve(null);
    }
  });
}

async function perform(job: Job): Promise<void> {
  if (job.do === "announce") {
    lms.postMessage({ subject: job.subject }, "*");
  } else if (job.do === "retry") {
    setTimeout(() => document.forms[0]!.submit(), RETRY_MS);
  } else if (job.do === "store") {
    location.replace((await ask(job, "lti.put_data", job.value)) ? job.onward : job.otherwise);
  } else {
    const form = document.forms[0]!;
    form.binding.value = (await ask(job, "lti.get_data"))?.value ?? "";
    // The platform has room for only a few keys.
    if (form.binding.value) await ask(job, "lti.put_data", null);
    form.submit();
  }
}

perform(JSON.parse(document.querySelector("main")!.dataset.job!));
