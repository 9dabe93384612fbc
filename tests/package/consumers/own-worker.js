import * as direct from "summa-ensemble";
import { loadFrom, mainJob } from "./job.js";

mainJob(direct, loadFrom(location.origin)).then(postMessage);
