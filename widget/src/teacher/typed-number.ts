/** A number in Western, Arabic or Persian digits, with any decimal mark. NaN if it is not one. */
export function typedNumber(typed: string): number {
  const western = typed
    .replace(/[\s\p{Cf}%٪]/gu, "")
    .replace(/[٠-٩۰-۹]/gu, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/٫|[,،](?=\d{1,2}$)/u, ".")
    .replace(/[,٬]/gu, "");
  return /^(\d+\.?\d*|\.\d+)$/.test(western) ? Number(western) : Number.NaN;
}
