/** Every profile on the device as one file, to keep or to carry to another device. */
import * as v from "valibot";
import { DAY_SECONDS, type History, parseHistory } from "../../../../sdk/src/core";
import { freePictures, isSamePlace, type Profile, profileSchema, starTotal } from "./profile";
import { type ProgressStore, VERSION } from "./store";

export const FILE_MEGABYTES = 10;
const FORMAT = "mashq-progress";

export type RestoreFault = "tooLarge" | "notProgress" | "newer" | "tooMany";

export interface Restored {
  profiles: Profile[];
  /** False if a damaged entry was left out. */
  isWhole: boolean;
}

const headSchema = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const fileSchema = v.object({
  profiles: v.pipe(v.array(profileSchema), v.nonEmpty()),
  histories: v.record(v.string(), v.unknown()),
});

export function progressFile(store: ProgressStore): Blob {
  const { profiles } = store.device;
  const histories = Object.fromEntries(profiles.map(({ id }) => [id, store.history(id)]));
  const file = { format: FORMAT, version: VERSION, profiles, histories };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

/** Adds the file's progress to the device's. */
export async function restore(store: ProgressStore, file: Blob): Promise<Restored | RestoreFault> {
  if (file.size > FILE_MEGABYTES * 2 ** 20) return "tooLarge";
  const content: unknown = await new Response(file).json().catch(() => null);
  if (!v.is(headSchema, content)) return "notProgress";
  if (content.version > VERSION) return "newer";
  const saved = v.safeParse(fileSchema, content);
  if (!saved.success) return "notProgress";

  store.reload();
  const isSaved = ({ id }: Profile) => saved.output.profiles.some((each) => each.id === id);
  // The profile that a new device starts with gives way, if nobody has used it.
  const [first, ...others] = store.device.profiles;
  const profiles =
    others.length === 0 && isUnused(first!) && !isSaved(first!) ? [] : [first!, ...others];
  for (const profile of saved.output.profiles) {
    const here = profiles.findIndex(({ id }) => id === profile.id);
    const free = freePictures(profiles);
    if (here >= 0) profiles[here] = merged(profiles[here]!, profile);
    else if (free.length === 0) return "tooMany";
    else
      profiles.push(free.includes(profile.picture) ? profile : { ...profile, picture: free[0]! });
  }
  for (const { id, writtenAt } of saved.output.profiles) {
    const [here, filed] = [store.history(id), parseHistory(saved.output.histories[id])];
    const isLater = writtenAt > (store.profile(id)?.writtenAt ?? 0);
    store.setHistory(id, isLater ? mergedHistory(here, filed) : mergedHistory(filed, here));
  }
  store.update(() => ({ profiles }));
  const isWhole = entriesIn(saved.output.profiles) === entriesIn(content.profiles as Profile[]);
  return { profiles: profiles.filter(isSaved), isWhole };
}

function entriesIn(profiles: Profile[]): number {
  return profiles
    .flatMap(({ cards, stars, passed, places, ownWords }) => [
      cards,
      stars,
      passed,
      places,
      ownWords,
    ])
    .flatMap((entries) => Object.keys(entries ?? {})).length;
}

function isUnused(profile: Profile): boolean {
  const { name, ownWords, cards, places } = profile;
  return (
    !name && starTotal(profile) + ownWords.length + Object.keys(cards).length + places.length === 0
  );
}

/** Nothing earned on either side is lost. Where they differ, the later writing stands. */
function merged(here: Profile, saved: Profile): Profile {
  const [earlier, later] = saved.writtenAt > here.writtenAt ? [here, saved] : [saved, here];
  const stars = { ...earlier.stars };
  for (const [key, count] of Object.entries(later.stars))
    stars[key] = Math.max(count, stars[key] ?? 0);
  const { ownWords, ownList } = saved.ownList > here.ownList ? saved : here;
  const onlyEarlier = earlier.places.filter(
    (place) => !later.places.some((other) => isSamePlace(place, other)),
  );
  return {
    ...here,
    name: here.name || saved.name,
    ownWords,
    ownList,
    stars,
    writtenAt: later.writtenAt,
    reviewStars: Math.max(here.reviewStars, saved.reviewStars),
    passed: [...new Set([...here.passed, ...saved.passed])],
    cards: { ...earlier.cards, ...later.cards },
    places: [...onlyEarlier, ...later.places],
  };
}

/** The later one may hold the earlier one's tries, so nothing is added up: gaps are filled. */
function mergedHistory(earlier: History, later: History): History {
  const since = later.days[0]?.[0] ?? Infinity;
  const byPair = [...earlier.confusions, ...later.confusions].map(
    (each) => [`${each.wanted} ${each.written}`, each] as const,
  );
  return {
    results: { ...earlier.results, ...later.results },
    advice: { ...earlier.advice, ...later.advice },
    samples: { ...earlier.samples, ...later.samples },
    confusions: [...new Map(byPair).values()],
    days: [...earlier.days.filter(([at]) => since - at >= DAY_SECONDS), ...later.days],
  };
}
