import { controls } from "../../common/control-styles";
import { theme } from "../../common/theme";
import { layout } from "./layout";
import { panels } from "./panels";
import { rewards } from "./rewards";

export const styles = [theme, controls, panels, rewards, layout];
