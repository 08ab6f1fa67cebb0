import { h } from "preact";

export const WeekScreen = () => h("p", null, "WeekScreen");
