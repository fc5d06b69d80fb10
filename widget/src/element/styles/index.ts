import { controls } from "../../common/control-styles";
import { theme } from "../../common/theme";
import { drills } from "./drills";
import { layout } from "./layout";
import { look } from "./look";
import { panels } from "./panels";
import { rewards } from "./rewards";

export const styles = [theme, controls, panels, rewards, drills, layout, look];
