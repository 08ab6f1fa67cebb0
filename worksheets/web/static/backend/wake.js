// The page runs this apart from the app, so that Python starts while the screens are still loading.

import { backend } from "./assets.js";
import { startPython } from "./python.js";

if (backend !== "server") startPython();
