import { h } from "preact";
import { hasClass } from "../../state/store.js";
import { KeptYear } from "./kept_year.js";
import { LinkedYear } from "./linked_year.js";

export const YearScreen = () => h(hasClass.value ? KeptYear : LinkedYear, null);
