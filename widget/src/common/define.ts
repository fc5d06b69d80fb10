/** Course pages often carry the script once for each exercise, under differing addresses. */
export function defineOnce(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
