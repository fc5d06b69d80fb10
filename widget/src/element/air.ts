// Bundled on its own as air.js. As a split chunk it would share code with the element, and that
// shared code would cost every learner one more round trip before the board appears.
import "./air/layer";
