import "../app/app";
import "../app/styles/index.css";
// Where the LTI tool serves the app, a pupil's page may have left writing unsent.
import "./unsent";
