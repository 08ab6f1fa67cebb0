import { h } from "preact";

export const ExercisesScreen = () => h("p", null, "ExercisesScreen");
