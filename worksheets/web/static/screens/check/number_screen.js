import { h } from "preact";

export const NumberScreen = () => h("p", null, "NumberScreen");
