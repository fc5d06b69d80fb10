import "../sharing/player.css";
import { usePageLanguage } from "../common/page-language";
import { sharingText } from "../languages";
import { exerciseAt } from "../sharing/link";
import { showPlayer } from "../sharing/player";

const language = usePageLanguage(new URLSearchParams(location.search).get("lang"));

function show(): void {
  const exercise = exerciseAt(location.hash);
  showPlayer(language, exercise ? { exercise } : { warning: sharingText(language).link.damaged });
}

addEventListener("hashchange", show);
show();
