import "../sharing/player.css";
import { usePageLanguage } from "../common/page-language";
import { sharingText } from "../languages";
import { exerciseAt } from "../sharing/link";
import { showPlayer } from "../sharing/player";

const askedLanguage = new URLSearchParams(location.search).get("lang");

function show(): void {
  const exercise = exerciseAt(location.hash);
  const language = usePageLanguage(askedLanguage, exercise?.language);
  showPlayer(language, exercise ? { exercise } : { warning: sharingText(language).link.damaged });
}

addEventListener("hashchange", show);
show();
