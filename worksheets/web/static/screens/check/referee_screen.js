import { h } from "preact";

export const RefereeScreen = () => h("p", null, "RefereeScreen");
