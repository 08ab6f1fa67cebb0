// The main menu, and the screens under each of its entries. Links of release 2.0 use these names.

import { FleetsScreen } from "../screens/check/fleets_screen.js";
import { KeyScreen } from "../screens/check/key_screen.js";
import { NumberScreen } from "../screens/check/number_screen.js";
import { RefereeScreen } from "../screens/check/referee_screen.js";
import { ClassScreen } from "../screens/class/screen.js";
import { ExercisesScreen } from "../screens/exercises/screen.js";
import { GamesScreen } from "../screens/games/screen.js";
import { MarkingScreen } from "../screens/marking/screen.js";
import { MaterialsScreen } from "../screens/materials/screen.js";
import { ProgressScreen } from "../screens/progress/screen.js";
import { DuelScreen } from "../screens/projector/duel/screen.js";
import { ProjectorScreen } from "../screens/projector/screen.js";
import { WeekScreen } from "../screens/week/screen.js";
import { WelcomeScreen } from "../screens/welcome/screen.js";
import { SetupScreen } from "../screens/welcome/setup_screen.js";
import { YearScreen } from "../screens/year/screen.js";
import { hasClass, store } from "../state/store.js";

/** @import { FunctionComponent } from "preact" */

/** @type {Record<string, FunctionComponent>} */
export const SCREENS = {
  welcome: WelcomeScreen,
  setup: SetupScreen,
  week: WeekScreen,
  year: YearScreen,
  game: GamesScreen,
  projector: ProjectorScreen,
  duel: DuelScreen,
  exercises: ExercisesScreen,
  materials: MaterialsScreen,
  mark: MarkingScreen,
  progress: ProgressScreen,
  number: NumberScreen,
  fleets: FleetsScreen,
  referee: RefereeScreen,
  key: KeyScreen,
  class: ClassScreen,
};

/** Each entry's name, and its screens. */
export function menuEntries() {
  return {
    [hasClass.value ? "week" : "welcome"]: [homeScreen()],
    year: ["year"],
    games: ["game", "projector", "duel"],
    exercises: ["exercises", "materials"],
    mark: ["mark", "progress"],
    check: ["number", "fleets", "referee", "key"],
    class: [hasClass.value ? "class" : "setup"],
  };
}

const homeScreen = () => (hasClass.value ? "week" : "welcome");

export function currentScreen() {
  const { screen } = store.address.value;
  if (screen === "class" || screen === "book") return hasClass.value ? "class" : "setup";
  const isHome = screen === "week" || screen === "welcome" || !Object.hasOwn(SCREENS, screen);
  return isHome ? homeScreen() : screen;
}
