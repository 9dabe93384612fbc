import { readFile } from "node:fs/promises";
import * as direct from "summa-ensemble";
import "summa-ensemble/element";
import * as worker from "summa-ensemble/worker";
import { mainJob } from "./job.js";

const load = (name) => readFile(`public/${name}`);
console.log(JSON.stringify([await mainJob(direct, load), await mainJob(worker, load)]));
