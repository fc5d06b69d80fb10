export * from "./lessons";
export * from "./media";
export * from "./syllables";
export { WORD_PICTURES } from "./vocabulary";
