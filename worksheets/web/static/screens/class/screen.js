import { h } from "preact";

export const ClassScreen = () => h("p", null, "ClassScreen");
