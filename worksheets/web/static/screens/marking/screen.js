import { h } from "preact";

export const MarkingScreen = () => h("p", null, "MarkingScreen");
