import { h } from "preact";

export const WelcomeScreen = () => h("p", null, "WelcomeScreen");
