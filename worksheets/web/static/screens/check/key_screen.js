import { h } from "preact";

export const KeyScreen = () => h("p", null, "KeyScreen");
