import "../app/app";
import "../app/styles/index.css";
