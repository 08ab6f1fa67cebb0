import { h } from "preact";

export const ProgressScreen = () => h("p", null, "ProgressScreen");
