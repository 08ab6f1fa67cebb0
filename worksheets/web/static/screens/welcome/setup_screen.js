import { h } from "preact";

export const SetupScreen = () => h("p", null, "SetupScreen");
