export { scoreWords } from "./evidence";
export { weighWords } from "./judge";
export { rasterizeWord } from "./raster";
