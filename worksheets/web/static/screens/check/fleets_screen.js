import { h } from "preact";

export const FleetsScreen = () => h("p", null, "FleetsScreen");
