export { air } from "./air";
export { app } from "./app";
export { element } from "./element";
export { pupil } from "./pupil";
export { report } from "./report";
export { sharing } from "./sharing";
export { teacher } from "./teacher";
