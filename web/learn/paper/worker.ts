import { expose } from "comlink";
import { runExperiments } from "./experiments.js";

expose(runExperiments);
