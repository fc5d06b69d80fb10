import { controls } from "./controls";
import { layout } from "./layout";
import { panels } from "./panels";
import { rewards } from "./rewards";
import { theme } from "./theme";

export const styles = [theme, controls, panels, rewards, layout];
