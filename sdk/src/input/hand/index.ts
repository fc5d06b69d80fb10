export { type AirFrame, AirPen, type AirPenOptions } from "./air-pen";
export { listCameras } from "./camera";
export { AirFault, type AirFaultCode } from "./faults";
export type { StrokeUpdate } from "./inker";
export type { Cursor, Hint, PenKind } from "./pen";
export type { Surface } from "./view";
