export { rasterize as rasterizeWord } from "../raster";
