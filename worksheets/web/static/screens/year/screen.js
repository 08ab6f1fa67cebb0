import { h } from "preact";

export const YearScreen = () => h("p", null, "YearScreen");
