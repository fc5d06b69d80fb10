/** The `air` section of a language file. */
export interface AirText {
  loading: string;
  allow: string;
  showHand: string;
  nearEdge: string;
  tooDark: string;
  write: string;
  move: string;
  handIn: string;
  pinchWrite: string;
  pinchMove: string;
  keyWrite: string;
  keyMove: string;
  warmUp: string;
  endWarmUp: string;
  wellDone: string;
  camera: string;
  retry: string;
  useTouch: string;
  faults: Record<
    "denied" | "blocked" | "insecure" | "missing" | "busy" | "unplugged" | "download" | "tracker",
    string
  >;
}
