import type { Exercise } from "../../../sdk/src/core";
import { call } from "./server";

/** Hands the exercise to the LMS, which then closes this page. */
export async function addToCourse(ticket: string, exercise: Exercise): Promise<void> {
  const { url, jwt } = await call<{ url: string; jwt: string }>("POST", "link", {
    ticket,
    exercise,
  });
  const form = Object.assign(document.createElement("form"), { method: "post", action: url });
  form.append(
    Object.assign(document.createElement("input"), { type: "hidden", name: "JWT", value: jwt }),
  );
  document.body.append(form);
  form.submit();
  // The editor stays busy, since a second answer would add the exercise twice.
  await new Promise(() => {});
}
