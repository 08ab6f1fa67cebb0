import { h } from "preact";

export const ProjectorScreen = () => h("p", null, "ProjectorScreen");
