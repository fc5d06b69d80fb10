const MESSAGES = {
  denied: "Permission to use the camera was refused.",
  blocked: 'This frame may not use the camera: its <iframe> needs allow="camera".',
  insecure: "The camera works only on a secure (https) page.",
  missing: "No camera was found.",
  busy: "The camera could not be started; another program may be using it.",
  unplugged: "The camera was disconnected.",
  frozen: "The camera stopped sending pictures.",
  download: "The hand tracker could not be downloaded.",
  tracker: "The hand tracker cannot run in this browser.",
} as const;

export type AirFaultCode = keyof typeof MESSAGES;

/** Why the air pen stopped, or could not start. */
export class AirFault extends Error {
  override name = "AirFault";

  constructor(
    readonly code: AirFaultCode,
    cause?: unknown,
  ) {
    super(MESSAGES[code], { cause });
  }
}
