import { html, render } from "lit";
import { action } from "./controls";

export interface Question {
  message: unknown;
  /** The label of the button that goes ahead. */
  yes: string;
  no: string;
}

/** Browsers refuse `confirm()` in some of the frames that an LMS uses. */
export function ask({ message, yes, no }: Question): Promise<boolean> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "question";
  dialog.setAttribute("aria-labelledby", "question");
  render(
    html`<p id="question">${message}</p>
      <div>
        ${action({ label: no, press: () => dialog.close() })}
        ${action({ label: yes, look: "primary", press: () => dialog.close("yes") })}
      </div>`,
    dialog,
  );
  // The second half of a double click must not answer the question that follows.
  dialog.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
